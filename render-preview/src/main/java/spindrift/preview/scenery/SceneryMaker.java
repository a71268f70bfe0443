package spindrift.preview.scenery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.presets.Coast;
import spindrift.presets.Surf;
import spindrift.preview.Memo;
import spindrift.preview.asset.AssetException;
import spindrift.preview.asset.Bitmap;
import spindrift.preview.asset.FoamLace;
import spindrift.preview.asset.FoamTexture;
import spindrift.preview.asset.Images;
import spindrift.preview.asset.Plane;
import spindrift.preview.coast.CoastalFoam;
import spindrift.preview.coast.Heightmap;
import spindrift.preview.coast.Island;
import spindrift.preview.coast.Landfall;
import spindrift.preview.coast.Relief;
import spindrift.preview.coast.Shore;
import spindrift.preview.coast.Terrain;
import spindrift.preview.hull.Mesh;
import spindrift.preview.hull.ModelFile;
import spindrift.preview.sky.Panorama;

/** Makes scenery, and keeps each part until its settings or its file change. For use by one thread. */
public final class SceneryMaker {
    private static final Supplier<List<Plane>> LACE = Memo.once(FoamLace::generate);
    private static final Supplier<FoamTexture> USUAL_FOAM = Memo.once(() -> new FoamTexture(LACE.get()));
    private static final Supplier<Relief> ISLAND = Memo.once(() -> new Relief(Island.generate()));

    private final Memo<HeightmapFile, Loaded<Relief>> relief = new Memo<>(SceneryMaker::relief);
    private final Memo<Sampling, Shore> shore = new Memo<>(key -> new Shore(key.terrain, key.samples));
    private final Memo<Shore, Optional<Landfall>> landfall = new Memo<>(key -> Landfall.nearest(key, 0, 0));
    private final Memo<Foaming, Plane> coastalFoam = new Memo<>(key -> CoastalFoam.of(key.shore, key.surf));
    private final Memo<List<Source>, Loaded<FoamTexture>> foam = new Memo<>(SceneryMaker::foam);
    private final Memo<Source, Loaded<Panorama>> sky = new Memo<>(SceneryMaker::sky);

    private final Map<Source, Loaded<Mesh>> models = new LinkedHashMap<>();

    private record HeightmapFile(Source source, int rawWidth) {}

    private record Sampling(Terrain terrain, int samples) {}

    private record Foaming(Shore shore, Surf surf) {}

    private record Loaded<T>(Optional<T> value, List<String> problems) {
        static <T> Loaded<T> of(T value) {
            return new Loaded<>(Optional.of(value), List.of());
        }

        static <T> Loaded<T> nothing() {
            return new Loaded<>(Optional.empty(), List.of());
        }
    }

    private interface Reading<T> {
        T run(String reference) throws AssetException;
    }

    public Scenery make(Scenery.Order order) {
        Loaded<Relief> shape = order.coast()
                .map(coast -> new HeightmapFile(
                        Source.of(coast.get(Coast.HEIGHTMAP)),
                        coast.get(Coast.WIDTH).intValue()))
                .map(relief::get)
                .orElse(Loaded.nothing());
        Loaded<FoamTexture> maps =
                foam.get(order.foamMaps().stream().map(Source::of).toList());
        Loaded<Panorama> panorama = sky.get(Source.of(order.sky()));
        Map<String, Mesh> meshes = models(order.models());
        return new Scenery(
                order,
                shape.value.map(found -> land(found, order.coast().orElseThrow())),
                maps.value.orElseThrow(),
                panorama.value,
                meshes,
                Stream.concat(Stream.of(shape, maps, panorama), models.values().stream())
                        .flatMap(loaded -> loaded.problems.stream())
                        .distinct()
                        .toList());
    }

    private Map<String, Mesh> models(List<String> references) {
        List<Source> sources = references.stream().map(Source::of).toList();
        models.keySet().retainAll(sources);
        Map<String, Mesh> meshes = new HashMap<>();
        for (Source source : sources) {
            models.computeIfAbsent(source, SceneryMaker::model)
                    .value
                    .ifPresent(mesh -> meshes.put(source.reference(), mesh));
        }
        return Map.copyOf(meshes);
    }

    private static Loaded<Mesh> model(Source source) {
        List<String> problems = new ArrayList<>();
        Loaded<Mesh> mesh = load(
                "ship's model",
                source,
                reference -> ModelFile.read(reference, warning -> problems.add(reference + ": " + warning)));
        problems.addAll(mesh.problems);
        return new Loaded<>(mesh.value, problems);
    }

    private Land land(Relief shape, Coast coast) {
        Surf surf = coast.get(Coast.SURF);
        Shore sampled = shore.get(new Sampling(
                Terrain.of(shape.map(), coast), surf.get(Surf.SAMPLES).intValue()));
        return new Land(coast, shape, sampled, coastalFoam.get(new Foaming(sampled, surf)), landfall.get(sampled));
    }

    private static Loaded<Relief> relief(HeightmapFile file) {
        return file.source.isBuiltIn()
                ? Loaded.of(ISLAND.get())
                : load("heightmap", file.source, reference -> new Relief(Heightmap.read(reference, file.rawWidth)));
    }

    private static Loaded<Panorama> sky(Source source) {
        return source.isBuiltIn() ? Loaded.nothing() : load("sky image", source, Panorama::read);
    }

    /** A map that cannot be read is the built-in one. */
    private static Loaded<FoamTexture> foam(List<Source> sources) {
        if (sources.stream().allMatch(Source::isBuiltIn)) {
            return Loaded.of(USUAL_FOAM.get());
        }
        List<Plane> maps = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Source source : sources) {
            int channel = maps.size();
            Loaded<Bitmap> image = source.isBuiltIn()
                    ? Loaded.nothing()
                    : load("foam map", source, reference -> Images.read(reference, FoamTexture.INTAKE));
            problems.addAll(image.problems);
            maps.add(image.value
                    .map(read -> read.channel(channel))
                    .orElseGet(() -> LACE.get().get(channel)));
        }
        return new Loaded<>(Optional.of(new FoamTexture(maps)), problems);
    }

    private static <T> Loaded<T> load(String role, Source source, Reading<T> reading) {
        try {
            return Loaded.of(reading.run(source.reference()));
        } catch (AssetException e) {
            return refused(role, source, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return refused(role, source, "there is not enough memory to read it");
        }
    }

    private static <T> Loaded<T> refused(String role, Source source, String reason) {
        return new Loaded<>(
                Optional.empty(), List.of(source.reference() + ": not used as the " + role + ": " + reason));
    }
}

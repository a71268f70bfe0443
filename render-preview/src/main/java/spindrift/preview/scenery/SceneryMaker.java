package spindrift.preview.scenery;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Plants;
import spindrift.presets.coast.Surf;
import spindrift.preview.asset.Bitmap;
import spindrift.preview.asset.Images;
import spindrift.preview.asset.Plane;
import spindrift.preview.cache.Memo;
import spindrift.preview.coast.CoastalFoam;
import spindrift.preview.coast.Heightmap;
import spindrift.preview.coast.Island;
import spindrift.preview.coast.Landfall;
import spindrift.preview.coast.Relief;
import spindrift.preview.coast.Shore;
import spindrift.preview.coast.Terrain;
import spindrift.preview.hull.Mesh;
import spindrift.preview.hull.ModelFile;
import spindrift.preview.plant.Planting;
import spindrift.preview.plant.Stand;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sky.Panorama;
import spindrift.preview.sound.Clip;
import spindrift.preview.sound.SoundBank;
import spindrift.preview.texture.FoamLace;
import spindrift.preview.texture.FoamTexture;

/** Makes scenery, and keeps each part until its settings or its file change. For use by one thread. */
public final class SceneryMaker {
    private static final Supplier<List<Plane>> LACE = Memo.once(FoamLace::maps);
    private static final Supplier<FoamTexture> USUAL_FOAM = Memo.once(() -> new FoamTexture(LACE.get()));
    private static final Supplier<Relief> ISLAND = Memo.once(() -> new Relief(Island.generate()));

    private final Memo<HeightmapFile, Loaded<Relief>> relief = new Memo<>(SceneryMaker::relief);
    private final Memo<Sampling, Shore> shore = new Memo<>(key -> new Shore(key.terrain, key.samples));
    private final Memo<Shore, Optional<Landfall>> landfall = new Memo<>(key -> Landfall.nearest(key, 0, 0));
    private final Memo<Foaming, Plane> coastalFoam = new Memo<>(key -> CoastalFoam.of(key.shore, key.surf));
    private final Memo<List<Source>, Loaded<FoamTexture>> foam = new Memo<>(SceneryMaker::foam);
    private final Memo<Source, Loaded<Panorama>> sky = new Memo<>(SceneryMaker::sky);

    private final Memo<Woods, List<Stand>> trees = new Memo<>(key -> Planting.trees(key.terrain, key.share));
    private final Shelf<String, Mesh> models = new Shelf<>(reference -> reference, SceneryMaker::model);
    private final Shelf<SoundBank.Wanted, Clip> sounds = new Shelf<>(
            SoundBank.Wanted::reference, wanted -> Loaded.read("sound", wanted.reference(), wanted.role()::read));

    private record Woods(Terrain terrain, double share) {}

    private record HeightmapFile(Source source, int rawWidth) {}

    private record Sampling(Terrain terrain, int samples) {}

    private record Foaming(Shore shore, Surf surf) {}

    public Scenery make(Scenery.Order order) {
        Loaded<Relief> shape = shape(order.coast());
        Loaded<FoamTexture> maps =
                foam.get(order.foamMaps().stream().map(Source::of).toList());
        Loaded<Panorama> panorama = sky.get(Source.of(order.sky()));
        Map<String, Mesh> meshes = models.take(order.models());
        SoundBank bank = new SoundBank(sounds.take(order.sounds()));
        return new Scenery(
                order,
                shape.value().map(found -> land(found, order.coast().orElseThrow())),
                maps.value().orElseThrow(),
                panorama.value(),
                meshes,
                bank,
                Optional.empty(),
                Stream.of(shape.problems(), maps.problems(), panorama.problems(), models.problems(), sounds.problems())
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
    }

    /** Makes only what the waves feel of a coast. */
    public SeaBed bed(Optional<Coast> coast, Consumer<String> problems) {
        Loaded<Relief> shape = shape(coast);
        shape.problems().forEach(problems);
        return shape.value()
                .<SeaBed>map(found -> shore(found, coast.orElseThrow()))
                .orElse(SeaBed.NONE);
    }

    private Loaded<Relief> shape(Optional<Coast> coast) {
        return coast.map(land -> new HeightmapFile(
                        Source.of(land.get(Coast.HEIGHTMAP)),
                        land.get(Coast.WIDTH).intValue()))
                .map(relief::get)
                .orElse(Loaded.nothing());
    }

    private Shore shore(Relief shape, Coast coast) {
        int samples = coast.get(Coast.SURF).get(Surf.SAMPLES).intValue();
        return shore.get(new Sampling(Terrain.of(shape.map(), coast), samples));
    }

    private static Loaded<Mesh> model(String file) {
        List<String> problems = new ArrayList<>();
        Loaded<Mesh> mesh = Loaded.read(
                "ship's model",
                file,
                reference -> ModelFile.read(reference, warning -> problems.add(reference + ": " + warning)));
        problems.addAll(mesh.problems());
        return new Loaded<>(mesh.value(), problems);
    }

    private Land land(Relief shape, Coast coast) {
        Surf surf = coast.get(Coast.SURF);
        Shore sampled = shore(shape, coast);
        return new Land(
                coast,
                shape,
                sampled,
                coastalFoam.get(new Foaming(sampled, surf)),
                landfall.get(sampled),
                trees.get(new Woods(sampled.terrain(), coast.get(Coast.PLANTS).get(Plants.TREES))));
    }

    private static Loaded<Relief> relief(HeightmapFile file) {
        return file.source.isBuiltIn()
                ? Loaded.of(ISLAND.get())
                : Loaded.read(
                        "heightmap",
                        file.source.reference(),
                        reference -> new Relief(Heightmap.read(reference, file.rawWidth)));
    }

    private static Loaded<Panorama> sky(Source source) {
        return source.isBuiltIn() ? Loaded.nothing() : Loaded.read("sky image", source.reference(), Panorama::read);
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
                    : Loaded.read(
                            "foam map", source.reference(), reference -> Images.read(reference, FoamTexture.INTAKE));
            problems.addAll(image.problems());
            maps.add(image.value()
                    .map(read -> read.channel(channel))
                    .orElseGet(() -> LACE.get().get(channel)));
        }
        return new Loaded<>(Optional.of(new FoamTexture(maps)), problems);
    }
}

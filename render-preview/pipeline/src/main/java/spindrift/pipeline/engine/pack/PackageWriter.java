package spindrift.pipeline.engine.pack;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import spindrift.presets.Preset;
import spindrift.presets.form.ValueType;
import spindrift.presets.sea.Sea;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.sea.surf.SurfMaps;
import spindrift.simulation.ship.hull.HullShapeCache;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Makes the package of a preset: a ZIP file with a manifest and a folder for each {@link PackagePart}. It keeps each slow
 * part until its inputs change, so that writing again after an edit is quick. For use by one thread.
 */
public final class PackageWriter {
    public static final String EXTENSION = "spindrift";
    public static final String FORMAT = "spindrift-ocean";
    public static final int VERSION = 1;
    static final String MANIFEST = "manifest.json";

    /** Room for the manifest and the ZIP's own headers. */
    private static final int HEADER_BYTES = 1 << 16;

    /** Every entry has this time, so that the same preset gives the same bytes. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Memoized<Sea, PackagePart.Packed> waves = packed(WavesPart::of);
    private final Memoized<FoamTexture, PackagePart.Packed> textures = packed(TexturesPart::of);
    private final Memoized<SkyPart.Inputs, PackagePart.Packed> sky = packed(SkyPart::of);
    private final Memoized<CoastPart.Inputs, PackagePart.Packed> coast = packed(CoastPart::of);
    private final Memoized<List<SurfMaps>, PackagePart.Packed> surf = packed(SurfPart::of);
    private final Memoized<ShipsPart.Inputs, PackagePart.Packed> ships = packed(ShipsPart::of);
    private final HullShapeCache hulls = new HullShapeCache();
    private final Memoized<SoundPart.Inputs, PackagePart.Packed> sound = packed(new SoundPart()::build);

    private static <K> Memoized<K, PackagePart.Packed> packed(Function<K, PackagePart> build) {
        return new Memoized<>(inputs -> build.apply(inputs).pack());
    }

    public byte[] write(Preset preset, SceneAssets assets) {
        // A package holds every force, so no part depends on the dial.
        Preset anyForce = preset.with(Preset.FORCE, 0.0);
        Map<String, Supplier<PackagePart.Packed>> builders = new LinkedHashMap<>();
        builders.put("waves", () -> waves.get(anyForce.get(Preset.SEA)));
        builders.put("look", () -> LookPart.of(anyForce, assets).pack());
        builders.put("textures", () -> textures.get(assets.foam()));
        builders.put("sky", () -> sky.get(SkyPart.Inputs.of(anyForce, assets)));
        builders.put("ships", () -> ships.get(ShipsPart.Inputs.of(anyForce, assets, hulls)));
        builders.put("sound", () -> sound.get(SoundPart.Inputs.of(anyForce, assets.world())));
        assets.land().ifPresent(land -> {
            builders.put(
                    "coast",
                    () -> coast.get(
                            CoastPart.Inputs.of(land, assets.scatterAndProbes().occlusion())));
            builders.put("surf", () -> surf.get(land.coast().bed().surf()));
        });
        Map<String, PackagePart.Packed> parts = new LinkedHashMap<>();
        List.copyOf(builders.entrySet()).parallelStream()
                .map(builder -> Map.entry(builder.getKey(), builder.getValue().get()))
                .forEachOrdered(part -> parts.put(part.getKey(), part.getValue()));
        return zip(manifest(preset, parts), parts);
    }

    private static ObjectNode manifest(Preset preset, Map<String, PackagePart.Packed> parts) {
        ObjectNode manifest = ValueType.JSON
                .objectNode()
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("name", preset.get(Preset.NAME))
                .put("force", preset.get(Preset.FORCE));
        parts.forEach((name, part) -> {
            ObjectNode entry =
                    manifest.withObjectProperty("parts").putObject(name).put("sha256", part.hash());
            part.files().keySet().forEach(entry.putArray("files")::add);
        });
        return manifest;
    }

    private static byte[] zip(ObjectNode manifest, Map<String, PackagePart.Packed> parts) {
        // The live link does this after every edit, and growing the buffer would copy the package several times.
        int contentBytes = parts.values().stream()
                .flatMap(part -> part.files().values().stream())
                .mapToInt(file -> file.length)
                .sum();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(contentBytes + HEADER_BYTES);
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            store(zip, MANIFEST, JsonMapper.shared().writeValueAsBytes(manifest));
            for (Map.Entry<String, PackagePart.Packed> part : parts.entrySet()) {
                for (Map.Entry<String, byte[]> file : part.getValue().files().entrySet()) {
                    store(zip, part.getKey() + "/" + file.getKey() + ".gz", file.getValue());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** The parts are compressed already, so the ZIP only stores them. */
    private static void store(ZipOutputStream zip, String name, byte[] content) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(content.length);
        entry.setCrc(checksum.getValue());
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
        zip.write(content);
    }
}

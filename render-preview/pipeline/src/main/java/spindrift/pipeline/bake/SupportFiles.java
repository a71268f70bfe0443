package spindrift.pipeline.bake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.pipeline.csv.EmitterSettingsCsv;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.track.TrackInterpolation;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.io.sound.WavEncoder;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.sound.SoundBank;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.trial.SoundRehearsal;

/** The files of a bake other than the wave frames: ramps, foam and coast maps, tables and scripts. */
final class SupportFiles {
    private static final String SAMPLER = "renderer/water/bake.glsl";
    private static final int RAMP_TEXELS = 256;
    private static final int WIND_SECONDS = 120;
    private static final int RAMP_ROWS_PER_FORCE = 10;

    private final List<Manifest.SupportFile> entries = new ArrayList<>();
    private final List<OutputFile> outputs = new ArrayList<>();

    /** {@code seas} maps each output folder to the preset that is baked into it. */
    SupportFiles(Preset preset, SceneAssets assets, Map<String, Preset> seas, TargetEngine engine) {
        int units = engine.axes().unitsPerMetre();

        addRamp(preset, "The weights of foam.png's three maps, from no foam to the densest", "linear", Ramps.FOAM);
        addRamp(preset, "The water's colour, from shallow to deep", "srgb", Ramps.TINT);
        addRamp(preset, "How much the water hides, from shallow to deep", "linear", Ramps.OPACITY);
        addFoam(
                assets.foam(),
                units * preset.get(Preset.WATER).get(Water.FOAM_MAPS).get(FoamMaps.SIZE));
        assets.land().ifPresent(land -> addCoast(land, preset.get(Preset.FORCE), units));

        List<Double> forces =
                seas.values().stream().map(sea -> sea.get(Preset.FORCE)).toList();
        addText(Manifest.CURVES_FILE, "The sea's values by force", () -> utf8(CurvesCsv.csv(preset, forces, units)));
        if (preset.values().hasTracks()) {
            addText("tracks.csv", "The keyed numbers and colours by force", () -> utf8(TracksCsv.csv(preset)));
        }
        addEmitters(preset.get(Preset.WIND).get(Wind.EMITTERS), assets.world().sounds());
        seas.forEach((folder, sea) ->
                addText(folder + "wind-rms.csv", "The wind's RMS in dB, by time", () -> windRms(sea, assets)));
        addText("bake.glsl", "The reference sampler", () -> resource(SAMPLER));
        addText("blender_sea.py", "Builds the sea in Blender", () -> resource("pipeline/bake/blender_sea.py"));
        if (engine == TargetEngine.GODOT) {
            addGodotFiles();
        }
    }

    List<Manifest.SupportFile> entries() {
        return entries;
    }

    List<OutputFile> outputs() {
        return outputs;
    }

    private void addEmitters(List<Emitter> emitters, SoundBank bank) {
        EmitterSounds sounds = new EmitterSounds(emitters, bank);
        addText("emitters.csv", "The emitter tables", () -> utf8(EmitterCsv.write(emitters)));
        addText(
                "emitter-settings.csv",
                "Each emitter's range, volume, position and sounds",
                () -> utf8(EmitterSettingsCsv.write(emitters, sounds::filesOf)));
        sounds.files()
                .forEach((clip, file) -> add(
                        new Manifest.SupportFile(file, "An emitter's sound", "", 0, List.of()),
                        (long) WavEncoder.SAMPLE_BYTES * clip.frames(),
                        () -> WavEncoder.mono(clip.left())));
    }

    private void addGodotFiles() {
        addText("bake.gdshaderinc", "The reference sampler, for Godot", () -> resource(SAMPLER));
        List<String> kept = entries.stream()
                .map(Manifest.SupportFile::file)
                .filter(GodotSidecars::isNeededBy)
                .toList();
        for (String file : kept) {
            add(
                    new Manifest.SupportFile(
                            file + GodotSidecars.SUFFIX, "Stops Godot from importing " + file, "", 0, List.of()),
                    GodotSidecars.CONTENT.length(),
                    () -> utf8(GodotSidecars.CONTENT));
        }
    }

    private void addRamp(
            Preset preset, String description, String colorSpace, Parameter<Ramps, ? extends Ramp<?>> ramp) {
        addRampRows(
                ramp.name(),
                description,
                colorSpace,
                List.of(preset.get(Preset.RAMPS).get(ramp)));
        if (preset.get(Preset.RAMPS).track(ramp).isPresent()) {
            List<Ramp<?>> rows = IntStream.rangeClosed(
                            0,
                            RAMP_ROWS_PER_FORCE * (int) Quantity.FORCE.limits().high())
                    .<Ramp<?>>mapToObj(row -> preset.with(Preset.FORCE, row / (double) RAMP_ROWS_PER_FORCE)
                            .get(Preset.RAMPS)
                            .get(ramp))
                    .toList();
            addRampRows(ramp.name() + "-by-force", description + "; from force 0 at the top to 12", colorSpace, rows);
        }
    }

    private void addRampRows(String name, String description, String colorSpace, List<Ramp<?>> rows) {
        List<DoubleFunction<double[]>> samplers =
                rows.stream().map(Ramp::sampler).toList();
        add(
                new Manifest.SupportFile("ramps/" + name + ".png", description, colorSpace, 0, List.of()),
                (long) RAMP_TEXELS * rows.size(),
                () -> new TexelImage(ImageFormat.PNG8, RAMP_TEXELS, rows.size(), 3)
                        .fill((column, row, channel) -> {
                            double[] channels = samplers.get(row).apply(column / (RAMP_TEXELS - 1.0));
                            return channels[Math.min(channel, channels.length - 1)];
                        })
                        .encode());
    }

    private void addFoam(FoamTexture foam, double width) {
        int size = foam.size();
        add(
                new Manifest.SupportFile(
                        "foam.png",
                        "Tiling foam maps: coarse, sparse and medium",
                        "linear",
                        BakeNumbers.of(width),
                        List.of()),
                2L * size * size,
                () -> new TexelImage(ImageFormat.PNG8, size, size, 3)
                        .fill((column, row, channel) ->
                                ((foam.texels()[row * size + column] >> (8 * channel)) & 255) / 255.0)
                        .encode());
    }

    private void addCoast(LandAssets land, double force, int units) {
        ShoreMaps shore = land.shore();
        double size = shore.terrain().size();
        FloatGrid foam = land.foam().at(force).map();
        int samples = foam.columns();
        double amount = land.settings()
                .get(Coast.SURF)
                .withTracksSampled(new TrackInterpolation(force))
                .get(Surf.AMOUNT);
        addMap(
                "foam",
                "The density of coastal foam",
                units * size,
                FloatGrid.of(samples, samples, (x, z) -> Math.min(1, amount * foam.get(x, z))));
        addMap(
                "depth",
                "The water's depth; negative on land",
                units * size,
                FloatGrid.of(
                        samples,
                        samples,
                        (x, z) -> -units
                                * shore.groundHeight(x * shore.spacing() - size / 2, z * shore.spacing() - size / 2)));
        addMap(
                "distance",
                "From the waterline; negative on land",
                units * size,
                FloatGrid.of(
                        samples, samples, (x, z) -> units * shore.distances().get(x, z)));
    }

    private void addMap(String name, String description, double width, FloatGrid map) {
        DoubleSummaryStatistics values = IntStream.range(0, map.values().length)
                .mapToDouble(i -> map.values()[i])
                .summaryStatistics();
        double black = Math.floor(values.getMin());
        Range range = new Range(black, Math.max(black + 1, Math.ceil(values.getMax())));
        add(
                new Manifest.SupportFile(
                        "coast/" + name + ".png",
                        description,
                        "linear",
                        BakeNumbers.of(width),
                        List.of(range.low(), range.high())),
                map.values().length,
                () -> new TexelImage(ImageFormat.PNG16, map.columns(), map.rows(), 1)
                        .fill((column, row, channel) -> range.inverseLerp(map.get(column, row)))
                        .encode());
    }

    private void addText(String file, String description, OutputFile.Content content) {
        add(new Manifest.SupportFile(file, description, "", 0, List.of()), 20_000, content);
    }

    private void add(Manifest.SupportFile entry, long estimate, OutputFile.Content content) {
        entries.add(entry);
        outputs.add(new OutputFile(entry.file(), estimate, content));
    }

    private static byte[] windRms(Preset preset, SceneAssets assets) throws IOException, InterruptedException {
        List<Double> levels = SoundRehearsal.run(
                        preset, assets.world(), WIND_SECONDS, OptionalDouble.empty(), air -> {})
                .levels();
        return utf8(IntStream.range(0, levels.size())
                .mapToObj(step -> BakeNumbers.row(DoubleStream.of(
                        (step + 1.0) / SoundSystem.STEPS_PER_SECOND, Decimals.round(levels.get(step), 2))))
                .collect(Collectors.joining("", "time,rmsDb\n", "")));
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = SupportFiles.class.getResourceAsStream("/spindrift/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}

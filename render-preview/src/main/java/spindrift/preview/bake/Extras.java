package spindrift.preview.bake;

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
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Span;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.sheet.TableCsv;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;
import spindrift.preview.asset.Plane;
import spindrift.preview.coast.Shore;
import spindrift.preview.flipbook.Engine;
import spindrift.preview.flipbook.Manifest;
import spindrift.preview.scenery.Land;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.texture.FoamTexture;
import spindrift.preview.trial.Rehearsal;
import spindrift.preview.wind.Air;

/** The files of a bake that are not waves. */
final class Extras {
    private static final int RAMP_TEXELS = 256;
    private static final int WIND_SECONDS = 120;

    private final List<Manifest.Extra> entries = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();

    /** {@code seas} are the presets that are baked, by their folders. */
    Extras(Preset preset, Scenery scenery, Map<String, Preset> seas, Engine engine) {
        int units = engine.axes().unitsPerMetre();
        Ramps ramps = preset.get(Preset.RAMPS);
        addRamp(
                "foam",
                "The weights of foam.png's three maps, from no foam to the densest",
                "linear",
                ramps.get(Ramps.FOAM));
        addRamp("tint", "The water's colour, from shallow to deep", "srgb", ramps.get(Ramps.TINT));
        addRamp("opacity", "How much the water hides, from shallow to deep", "linear", ramps.get(Ramps.OPACITY));
        addFoam(
                scenery.foam(),
                units * preset.get(Preset.WATER).get(Water.FOAM_MAPS).get(FoamMaps.SIZE));
        scenery.land().ifPresent(land -> addCoast(land, units));

        List<Double> forces =
                seas.values().stream().map(sea -> sea.get(Preset.FORCE)).toList();
        addText("curves.csv", "The sea's values by force", () -> utf8(Curves.csv(preset, forces, units)));
        addText(
                "emitters.csv",
                "The emitter tables",
                () -> utf8(TableCsv.write(preset.get(Preset.WIND).get(Wind.EMITTERS))));
        seas.forEach((folder, sea) ->
                addText(folder + "wind-rms.csv", "The wind's RMS in dB, by time", () -> windRms(sea, scenery)));
        addText("bake.glsl", "The reference sampler", () -> resource("shaders/bake.glsl"));
        addText("blender_sea.py", "Builds the sea in Blender", () -> resource("bake/blender_sea.py"));
    }

    List<Manifest.Extra> entries() {
        return entries;
    }

    List<Output> outputs() {
        return outputs;
    }

    private void addRamp(String name, String holds, String colorSpace, Ramp<?> ramp) {
        DoubleFunction<double[]> sampler = ramp.sampler();
        add(
                new Manifest.Extra("ramps/" + name + ".png", holds, colorSpace, 0, List.of()),
                RAMP_TEXELS,
                () -> new Texels(PictureFormat.PNG8, RAMP_TEXELS, 1, 3)
                        .fill((column, row, channel) -> {
                            double[] channels = sampler.apply(column / (RAMP_TEXELS - 1.0));
                            return channels[Math.min(channel, channels.length - 1)];
                        })
                        .toFile());
    }

    private void addFoam(FoamTexture foam, double width) {
        int size = foam.size();
        add(
                new Manifest.Extra(
                        "foam.png",
                        "Tiling foam maps: coarse, sparse and medium",
                        "linear",
                        Figures.of(width),
                        List.of()),
                2L * size * size,
                () -> new Texels(PictureFormat.PNG8, size, size, 3)
                        .fill((column, row, channel) ->
                                ((foam.texels()[row * size + column] >> (8 * channel)) & 255) / 255.0)
                        .toFile());
    }

    private void addCoast(Land land, int units) {
        Shore shore = land.shore();
        double size = shore.terrain().size();
        int samples = land.foam().columns();
        double amount = land.coast().get(Coast.SURF).get(Surf.AMOUNT);
        addMap(
                "foam",
                "The density of coastal foam",
                units * size,
                Plane.of(
                        samples,
                        samples,
                        (x, z) -> Math.min(1, amount * land.foam().get(x, z))));
        addMap(
                "depth",
                "The water's depth; negative on land",
                units * size,
                Plane.of(
                        samples,
                        samples,
                        (x, z) -> -units
                                * shore.groundHeight(x * shore.spacing() - size / 2, z * shore.spacing() - size / 2)));
        addMap(
                "distance",
                "From the waterline; negative on land",
                units * size,
                Plane.of(samples, samples, (x, z) -> units * shore.distances().get(x, z)));
    }

    private void addMap(String name, String holds, double width, Plane map) {
        DoubleSummaryStatistics values = IntStream.range(0, map.values().length)
                .mapToDouble(i -> map.values()[i])
                .summaryStatistics();
        double black = Math.floor(values.getMin());
        Span range = new Span(black, Math.max(black + 1, Math.ceil(values.getMax())));
        add(
                new Manifest.Extra(
                        "coast/" + name + ".png",
                        holds,
                        "linear",
                        Figures.of(width),
                        List.of(range.low(), range.high())),
                map.values().length,
                () -> new Texels(PictureFormat.PNG16, map.columns(), map.rows(), 1)
                        .fill((column, row, channel) -> range.fractionOf(map.get(column, row)))
                        .toFile());
    }

    private void addText(String file, String holds, Output.Content content) {
        add(new Manifest.Extra(file, holds, "", 0, List.of()), 20_000, content);
    }

    private void add(Manifest.Extra entry, long estimate, Output.Content content) {
        entries.add(entry);
        outputs.add(new Output(entry.file(), estimate, content));
    }

    private static byte[] windRms(Preset preset, Scenery scenery) throws IOException, InterruptedException {
        List<Double> levels = Rehearsal.run(preset, scenery, WIND_SECONDS, OptionalDouble.empty(), air -> {})
                .levels();
        return utf8(IntStream.range(0, levels.size())
                .mapToObj(step -> Figures.row(
                        DoubleStream.of((step + 1.0) / Air.STEPS_TO_A_SECOND, Decimals.round(levels.get(step), 2))))
                .collect(Collectors.joining("", "time,rmsDb\n", "")));
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Extras.class.getResourceAsStream("/spindrift/preview/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}

package spindrift.pipeline.engine.pack;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.StormKey;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.effects.RainPass;
import spindrift.renderer.frame.WindUniforms;
import spindrift.renderer.lighting.CloudTravel;
import spindrift.renderer.noise.CloudNoise;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.renderer.sky.PanoramaImage;
import spindrift.renderer.sky.SkySampler;

/** The sky and its light over force and, if there is a storm, over the storm's time. A game may use its own sky instead. */
final class SkyPart {
    private static final int ROWS_PER_FORCE = 4;
    private static final int STORM_SKY_ROWS = 96;
    private static final int STORM_ROWS = 720;
    private static final int MAX_PANORAMA_COLUMNS = 1024;

    /** All that the part is made from. The preset has only the sky, the wind's direction and the storm of the real one. */
    record Inputs(Preset preset, Optional<PanoramaImage> image) {
        static Inputs of(Preset preset, SceneAssets assets) {
            double windDirection = preset.get(Preset.WIND).get(Wind.DIRECTION);
            Preset reduced = Preset.defaults()
                    .with(Preset.SKY, preset.get(Preset.SKY))
                    .with(Preset.STORM, preset.get(Preset.STORM))
                    .update(Preset.WIND, wind -> wind.with(Wind.DIRECTION, windDirection));
            return new Inputs(reduced, assets.sky());
        }
    }

    private final PackagePart part = new PackagePart();
    private final Preset preset;
    private final SkySampler sampler;

    private SkyPart(Inputs inputs) {
        preset = inputs.preset;
        sampler = new SkySampler(inputs.image);
    }

    static PackagePart of(Inputs inputs) {
        SkyPart sky = new SkyPart(inputs);
        sky.part.json().put("cloudDrift", CloudTravel.DRIFT).put("cloudPeriod", CloudTravel.PERIOD);
        sky.addSkyTable("byForce", Table.forces(ROWS_PER_FORCE, inputs.preset), inputs.preset::atForce);
        inputs.preset.get(Preset.STORM).ifPresent(sky::addStorm);
        inputs.image.ifPresentOrElse(
                image -> sky.part.addTexture("panorama", panorama(image), true),
                () -> sky.part.addTexture(
                        "cloudNoise",
                        RawImage.ofPacked(CloudNoise.SIZE, CloudNoise.SIZE, NoiseTextures.cloudTexels()),
                        true));
        return sky.part;
    }

    private void addSkyTable(String name, double[] positions, DoubleFunction<Preset> presetAt) {
        Table table = new Table();
        for (double position : positions) {
            Table.Row row = table.row(position);
            WeatherKey weather = presetAt.apply(position).weather();
            row.set("rain", weather.get(WeatherKey.RAIN));
            row.set("rainDropFraction", RainPass.dropFraction(weather));
            sampler.sample(presetAt.apply(position), row)
                    .ifPresent(texels -> row.set(
                            "atmosphereTable",
                            RawImage.of(
                                    SkySampler.ATMOSPHERE_COLUMNS,
                                    SkySampler.ATMOSPHERE_ROWS,
                                    RawImage.Format.RGBA16F,
                                    texels)));
        }
        table.addTo(part, name);
    }

    private void addStorm(Storm storm) {
        part.json().put("stormLoops", storm.get(Storm.LOOP));
        addSkyTable("byStormTime", times(storm, STORM_SKY_ROWS), preset::at);
        Table table = new Table();
        for (double time : times(storm, STORM_ROWS)) {
            table.row(time).set("force", preset.at(time).get(Preset.FORCE));
            WindUniforms.applyDirection(table.row(time), preset.at(time));
        }
        table.addTo(part, "storm");
    }

    /** Returns evenly spaced times, and those of the storm's keys. */
    private static double[] times(Storm storm, int intervals) {
        DoubleStream even = IntStream.range(0, intervals).mapToDouble(i -> storm.duration() * i / intervals);
        return DoubleStream.concat(
                        even, storm.get(Storm.KEYS.keys()).stream().mapToDouble(key -> key.get(StormKey.TIME)))
                .sorted()
                .distinct()
                .toArray();
    }

    /** Averages blocks of pixels, so that the image fits the package. */
    private static RawImage panorama(PanoramaImage image) {
        int block = Math.max(
                1, Math.min(image.rows(), (image.columns() + MAX_PANORAMA_COLUMNS - 1) / MAX_PANORAMA_COLUMNS));
        int columns = image.columns() / block;
        int rows = image.rows() / block;
        float[] texels = new float[4 * columns * rows];
        for (int row = 0; row < rows * block; row++) {
            float[] source = image.row(row);
            for (int i = 0; i < 4 * columns * block; i++) {
                texels[4 * (row / block * columns + i / 4 / block) + i % 4] += source[i] / (block * block);
            }
        }
        return RawImage.of(columns, rows, RawImage.Format.RGBA16F, texels);
    }
}

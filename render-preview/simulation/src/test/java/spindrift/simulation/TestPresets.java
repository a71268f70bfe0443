package spindrift.simulation;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetJson;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Orders;
import spindrift.presets.ship.Ship;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.preview.Quality;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.trial.SeaTrial;
import spindrift.simulation.trial.SoundRehearsal;
import spindrift.simulation.world.FixedStepWorld;

/** Presets for tests to start from. */
public final class TestPresets {
    private TestPresets() {}

    /** The default preset, with its ship. */
    public static Preset at(double force) {
        return Preset.defaults().with(Preset.FORCE, force);
    }

    public static Preset empty(double force) {
        return at(force).with(Preset.SHIPS, List.of());
    }

    public static <T> Preset withSea(Preset preset, Parameter<Sea, T> parameter, T value) {
        return preset.update(Preset.SEA, sea -> sea.with(parameter, value));
    }

    /** The preset with one key, which is its sea at its force but for one value. */
    public static Preset withKey(Preset preset, Parameter<SeaKey, Double> channel, double value) {
        return withSea(preset, Sea.KEYS.keys(), List.of(preset.seaState().with(channel, value)));
    }

    public static WaveField waves(Preset preset, Quality quality, double time) {
        WaveField waves = WaveField.all(quality);
        waves.setSpectrum(new WaveSpectrum(SeaState.of(preset), quality));
        waves.setTime(time);
        return waves;
    }

    /** The preset with the built-in island. */
    public static Preset withIsland(Preset preset) {
        return preset.with(Preset.COAST, Optional.of(Coast.FORM.defaults()));
    }

    /** The preset with a heightmap of this size and range, m. */
    public static Preset withCoast(Preset preset, Path heightmap, double size, double low, double high) {
        return preset.with(
                Preset.COAST,
                Optional.of(Coast.FORM
                        .defaults()
                        .with(Coast.HEIGHTMAP, heightmap.toString())
                        .with(Coast.SIZE, size)
                        .with(Coast.LOW, low)
                        .with(Coast.HIGH, high)));
    }

    public static <T> Preset withWater(Preset preset, Parameter<Water, T> parameter, T value) {
        return preset.update(Preset.WATER, water -> water.with(parameter, value));
    }

    public static Preset withShips(double force, Ship... ships) {
        return at(force).with(Preset.SHIPS, List.of(ships));
    }

    public static Ship ship(Hull hull, double x, double z, double heading) {
        return Ship.FORM
                .defaults()
                .with(Ship.HULL, hull)
                .with(Ship.POSITION, new Pair(x, z))
                .with(Ship.HEADING, heading);
    }

    public static Ship anchored(Hull hull, double x, double z, double heading) {
        return ship(hull, x, z, heading).with(Ship.ORDERS, Orders.ANCHOR);
    }

    public static SeaTrial trial(Preset preset, double seconds) throws InterruptedException {
        return SeaTrial.run(preset, WorldAssets.of(preset), seconds, done -> {});
    }

    public static <T> Preset withWind(Preset preset, Parameter<Wind, T> parameter, T value) {
        return preset.update(Preset.WIND, wind -> wind.with(parameter, value));
    }

    public static Preset withSound(Preset preset, UnaryOperator<WindSound> change) {
        return preset.update(Preset.WIND, wind -> wind.update(Wind.SOUND, change));
    }

    public static SoundRehearsal rehearse(Preset preset, double seconds, SoundRehearsal.StepListener onStep)
            throws IOException, InterruptedException {
        return SoundRehearsal.run(preset, WorldAssets.of(preset), seconds, OptionalDouble.empty(), onStep);
    }

    public static double correlation(double[] first, double[] second) {
        return covariance(first, second) / Math.sqrt(covariance(first, first) * covariance(second, second));
    }

    private static double covariance(double[] first, double[] second) {
        double firstMean = Arrays.stream(first).average().orElseThrow();
        return IntStream.range(0, first.length)
                .mapToDouble(i -> (first[i] - firstMean) * second[i])
                .sum();
    }

    /** Returns the sound, wind, particles and ships of a preset at time 0, without its sea surface. */
    public static FixedStepWorld started(Preset preset) {
        return FixedStepWorld.start(FixedStepWorld.Inputs.of(preset, WorldAssets.of(preset)));
    }

    /** Returns a preset with more fields of version 2 JSON, in which single quotes stand for double ones. */
    public static Preset fromJson(String fields) {
        String text = ("{'format': 'spindrift', 'version': 2, 'ships': [], " + fields + "}").replace('\'', '"');
        try {
            return PresetJson.read("test", text.getBytes(StandardCharsets.UTF_8))
                    .preset();
        } catch (PresetException e) {
            throw new AssertionError(e);
        }
    }
}

package spindrift.preview;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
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
import spindrift.preview.scenery.Scenery;
import spindrift.preview.sea.SeaState;
import spindrift.preview.sea.Spectrum;
import spindrift.preview.sea.Waves;
import spindrift.preview.trial.Rehearsal;
import spindrift.preview.trial.Trial;

/** Presets for tests to start from. */
public final class Seas {
    private Seas() {}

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

    public static Waves waves(Preset preset, Quality quality, double time) {
        Waves waves = Waves.all(quality);
        waves.tune(new Spectrum(SeaState.of(preset), quality));
        waves.moveTo(time);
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

    public static Trial trial(Preset preset, double seconds) throws InterruptedException {
        return Trial.run(preset, Scenery.of(preset), seconds, done -> {});
    }

    public static <T> Preset withWind(Preset preset, Parameter<Wind, T> parameter, T value) {
        return preset.update(Preset.WIND, wind -> wind.with(parameter, value));
    }

    public static Preset withSound(Preset preset, UnaryOperator<WindSound> change) {
        return preset.update(Preset.WIND, wind -> wind.update(Wind.SOUND, change));
    }

    public static Rehearsal rehearse(Preset preset, double seconds, Rehearsal.Audience audience)
            throws IOException, InterruptedException {
        return Rehearsal.run(preset, Scenery.of(preset), seconds, OptionalDouble.empty(), audience);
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
}

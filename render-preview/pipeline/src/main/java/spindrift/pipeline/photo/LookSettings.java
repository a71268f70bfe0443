package spindrift.pipeline.photo;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.color.Srgb;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.Stop;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Ramps;

/**
 * The settings that a photo can decide, as a vector of numbers that a solver can change: the exposure, the haze, and for
 * each of red, green and blue the logarithm of the sky's tint, of the haze's tint, and of a factor on the water's tint.
 */
record LookSettings(Preset base) {
    static final int COUNT = 11;

    private static final int EXPOSURE = 0;
    private static final int HAZE = 1;
    private static final int SKY_TINT = 2;
    private static final int HAZE_TINT = 5;
    private static final int WATER_TINT = 8;

    private static final Range TINT_LOGS = new Range(-3, 0);
    private static final Range WATER_LOGS = new Range(-3, 3);
    private static final double MIN_LINEAR = 0.002;

    /** Returns the vector that leaves the preset as it is. */
    double[] start() {
        Sky sky = base.get(Preset.SKY);
        double[] values = new double[COUNT];
        values[EXPOSURE] = sky.get(Sky.EXPOSURE);
        values[HAZE] = Sky.KEYS.at(sky, force()).get(WeatherKey.HAZE);
        for (int channel = 0; channel < 3; channel++) {
            values[SKY_TINT + channel] = Math.log(linear(sky.get(Sky.TINT), channel));
            values[HAZE_TINT + channel] = Math.log(linear(sky.get(Sky.HAZE_TINT), channel));
        }
        return values;
    }

    static Range limits(int index) {
        if (index == EXPOSURE) {
            return Quantity.of(Sky.EXPOSURE).limits();
        }
        return index == HAZE ? Quantity.of(WeatherKey.HAZE).limits() : index < WATER_TINT ? TINT_LOGS : WATER_LOGS;
    }

    /** Returns the preset with a vector's settings. One that is keyed gets a key at the preset's force. */
    Preset apply(double[] values) {
        Sky sky = withHaze(base.get(Preset.SKY), Decimals.round(values[HAZE], 3));
        sky = set(sky, Sky.EXPOSURE, Decimals.round(values[EXPOSURE], 2));
        sky = set(sky, Sky.TINT, scaled(Rgb.WHITE, values, SKY_TINT));
        sky = set(sky, Sky.HAZE_TINT, scaled(Rgb.WHITE, values, HAZE_TINT));
        Ramps ramps = base.get(Preset.RAMPS);
        Ramp<Rgb> tint = ramps.get(Ramps.TINT);
        List<Stop<Rgb>> stops = tint.stops().stream()
                .map(stop -> stop.update(tint.form().value(), color -> scaled(color, values, WATER_TINT)))
                .toList();
        return base.with(Preset.SKY, sky)
                .with(Preset.RAMPS, set(ramps, Ramps.TINT, tint.with(tint.form().stops(), stops)));
    }

    private double force() {
        return base.get(Preset.FORCE);
    }

    private Sky withHaze(Sky sky, double haze) {
        WeatherKey key = Sky.KEYS.newKey(sky, force()).with(WeatherKey.HAZE, haze);
        return sky.update(
                Sky.KEYS.keys(),
                keys -> Stream.concat(
                                keys.stream().filter(other -> other.get(WeatherKey.FORCE) != force()), Stream.of(key))
                        .toList());
    }

    private <G extends Group<G>, T> G set(G group, Parameter<G, T> parameter, T value) {
        return group.track(parameter)
                .map(track -> group.withTrack(parameter, track.withKey(force(), value)))
                .orElseGet(() -> group.with(parameter, value));
    }

    private static double linear(Rgb color, int channel) {
        return Math.max(MIN_LINEAR, Srgb.toLinear(color.channels()[channel]));
    }

    private static Rgb scaled(Rgb color, double[] logs, int first) {
        return Rgb.of(IntStream.range(0, 3)
                .mapToDouble(channel ->
                        Srgb.fromLinear(Math.min(1, linear(color, channel) * Math.exp(logs[first + channel]))))
                .toArray());
    }
}

package spindrift.presets.track;

import java.util.Arrays;
import java.util.List;
import spindrift.presets.color.ColorSpace;
import spindrift.presets.color.Rgb;
import spindrift.presets.curve.Curve;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Range;
import spindrift.presets.form.Track;
import spindrift.presets.form.TrackSampler;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.RampMixer;

/**
 * The value of tracks at a force. Numbers follow a smooth curve that never overshoots a key, bearings turn the short way
 * round, colours blend in Oklab, and whole numbers hold until the next key.
 */
public record TrackInterpolation(double force) implements TrackSampler {
    private static final double FULL_TURN = 360;

    @Override
    public <T> T sample(Track<T> track) {
        double[] forces = track.forces();
        List<T> values = track.keyValues();
        int next = (int) Arrays.stream(forces).filter(key -> key <= force).count();
        if (next == 0) {
            return values.get(0);
        }
        T previous = values.get(next - 1);
        if (next == forces.length || forces[next - 1] == force || previous.equals(values.get(next))) {
            return previous;
        }
        if (track.form().value().type() instanceof Quantity quantity) {
            return cast(number(
                    quantity,
                    curve(TrackInterpolation.<Track<Double>>cast(track)).at(force)));
        }
        double weight = new Range(forces[next - 1], forces[next]).inverseLerp(force);
        if (previous instanceof Rgb color) {
            return cast(Rgb.of(ColorSpace.OKLAB.mix(color.channels(), ((Rgb) values.get(next)).channels(), weight)));
        }
        return cast(mixRamps((Ramp<?>) previous, values.get(next), weight));
    }

    /** Returns the curve through the keys of a number. That of a bearing may go on past north. */
    public static Curve curve(Track<Double> track) {
        Quantity quantity = Quantity.of(track.form().value());
        double[] values =
                track.keyValues().stream().mapToDouble(Double::doubleValue).toArray();
        if (quantity.whole()) {
            return Curve.steps(track.forces(), values);
        }
        if (quantity.equals(Quantity.BEARING)) {
            for (int i = 1; i < values.length; i++) {
                values[i] = values[i - 1] + Math.IEEEremainder(values[i] - values[i - 1], FULL_TURN);
            }
        }
        return Curve.pchip(track.forces(), values);
    }

    private static double number(Quantity quantity, double onCurve) {
        return quantity.equals(Quantity.BEARING)
                ? onCurve - FULL_TURN * Math.floor(onCurve / FULL_TURN)
                : quantity.limits().clamp(onCurve);
    }

    private static <V> Ramp<V> mixRamps(Ramp<V> from, Object to, double weight) {
        return RampMixer.mix(from, cast(to), weight);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // All the values of a track have one type.
    private static <T> T cast(Object value) {
        return (T) value;
    }
}

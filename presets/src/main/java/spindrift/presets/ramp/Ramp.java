package spindrift.presets.ramp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import spindrift.presets.color.ColorSpace;
import spindrift.presets.curve.Curve;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Range;

/** A gradient that maps each position from 0 to 1 to a value of type {@code V}. */
public record Ramp<V>(RampForm<V> form, GroupValues<Ramp<V>> values) implements Group<Ramp<V>> {
    public List<Stop<V>> stops() {
        return get(form.stops());
    }

    /** Returns the value at a position, rounded like a stop's value. */
    public V at(double position) {
        return form.channels().join().apply(sampler().apply(position));
    }

    /** Returns a function from position to unrounded channels, 0 to 1: three for a colour, one for a number. */
    public DoubleFunction<double[]> sampler() {
        ColorSpace space = form.space().map(this::get).orElse(ColorSpace.SRGB);
        double[] positions =
                stops().stream().mapToDouble(stop -> stop.get(form.at())).toArray();
        List<double[]> points = stops().stream()
                .map(stop -> space.fromSrgb(form.channels().split().apply(stop.get(form.value()))))
                .toList();
        List<Curve> curves = IntStream.range(0, points.get(0).length)
                .mapToObj(channel ->
                        points.stream().mapToDouble(point -> point[channel]).toArray())
                .map(channel -> get(form.blend()).curveThrough(positions, channel))
                .toList();
        return position -> space.toSrgb(
                curves.stream().mapToDouble(curve -> curve.at(position)).toArray());
    }

    /** Returns the longest interval with no stop inside it. */
    public Range widestGap() {
        Range widest = new Range(0, 0);
        double from = 0;
        for (int i = 0; i <= stops().size(); i++) {
            double to = i < stops().size() ? stops().get(i).get(form.at()) : 1;
            widest = to - from > widest.length() ? new Range(from, to) : widest;
            from = to;
        }
        return widest;
    }

    /** Returns the ramp flipped from left to right. */
    public Ramp<V> reversed() {
        List<Stop<V>> mirrored = new ArrayList<>();
        // The order is reversed too, so that two stops at the same position swap sides.
        stops().forEach(stop -> mirrored.add(0, stop.update(form.at(), position -> 1 - position)));
        return with(form.stops(), mirrored);
    }

    /** Returns the ramp with its stops evenly spaced from 0 to 1. */
    public Ramp<V> distributed() {
        double gaps = Math.max(1, stops().size() - 1);
        List<Stop<V>> spaced = IntStream.range(0, stops().size())
                .mapToObj(i -> stops().get(i).with(form.at(), Decimals.round(i / gaps, 4)))
                .toList();
        return with(form.stops(), spaced);
    }
}

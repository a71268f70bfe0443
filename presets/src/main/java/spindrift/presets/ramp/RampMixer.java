package spindrift.presets.ramp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.color.ColorSpace;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Range;

/** Blends two ramps of one form. Colours blend in Oklab, and weights and fractions as plain numbers. */
public final class RampMixer {
    /** Ramps with different blends are matched by this many straight pieces. */
    private static final int RESAMPLED_PIECES = 32;

    /** Beyond this many stops, two ramps' positions would not fit in one. */
    private static final int MAX_POSITIONS = 200;

    private static final int POSITION_DECIMALS = 4;

    private RampMixer() {}

    /** Returns the ramp that lies {@code weight} of the way from one to another. Where their stops pair up, they slide. */
    public static <V> Ramp<V> mix(Ramp<V> from, Ramp<V> to, double weight) {
        RampForm<V> form = from.form();
        boolean sameBlend = from.with(form.stops(), to.stops()).equals(to);
        if (sameBlend && from.stops().size() == to.stops().size()) {
            return from.with(form.stops(), slide(from, to, weight));
        }
        boolean exact = sameBlend && from.get(form.blend()) != Blend.SMOOTH;
        Ramp<V> blended = exact ? from : from.with(form.blend(), Blend.LINEAR);
        return blended.with(form.stops(), crossFade(from, to, weight, exact));
    }

    private static <V> List<Stop<V>> slide(Ramp<V> from, Ramp<V> to, double weight) {
        RampForm<V> form = from.form();
        List<Stop<V>> stops = new ArrayList<>();
        for (int i = 0; i < from.stops().size(); i++) {
            Stop<V> first = from.stops().get(i);
            Stop<V> second = to.stops().get(i);
            double position = new Range(first.get(form.at()), second.get(form.at())).lerp(weight);
            double[] firstChannels = form.channels().split().apply(first.get(form.value()));
            double[] secondChannels = form.channels().split().apply(second.get(form.value()));
            stops.add(form.stopOf(
                    Decimals.round(position, POSITION_DECIMALS),
                    space(form).mix(firstChannels, secondChannels, weight)));
        }
        return stops;
    }

    private static <V> List<Stop<V>> crossFade(Ramp<V> from, Ramp<V> to, double weight, boolean exact) {
        RampForm<V> form = from.form();
        DoubleFunction<double[]> first = from.sampler();
        DoubleFunction<double[]> second = to.sampler();
        DoubleFunction<double[]> mixed =
                position -> space(form).mix(first.apply(position), second.apply(position), weight);
        boolean constant = exact && from.get(form.blend()) == Blend.CONSTANT;
        double[] positions = positions(from, to, exact);
        List<Stop<V>> stops = new ArrayList<>();
        for (double position : positions) {
            Stop<V> stop = form.stopOf(position, mixed.apply(position));
            Stop<V> justBefore = form.stopOf(position, mixed.apply(Math.nextDown(position)));
            // Two stops at one position keep a hard edge.
            if (!constant && !justBefore.equals(stop) && 2 * positions.length <= MAX_POSITIONS) {
                stops.add(justBefore);
            }
            stops.add(stop);
        }
        return stops;
    }

    private static <V> double[] positions(Ramp<V> from, Ramp<V> to, boolean exact) {
        DoubleStream stops = Stream.concat(from.stops().stream(), to.stops().stream())
                .mapToDouble(stop -> stop.get(from.form().at()));
        double[] positions = DoubleStream.concat(stops, exact ? DoubleStream.empty() : even(RESAMPLED_PIECES))
                .sorted()
                .distinct()
                .toArray();
        return positions.length <= MAX_POSITIONS
                ? positions
                : even(MAX_POSITIONS).toArray();
    }

    private static DoubleStream even(int pieces) {
        return IntStream.rangeClosed(0, pieces).mapToDouble(i -> i / (double) pieces);
    }

    /** Only a ramp of real colours has a choice of colour space. */
    private static ColorSpace space(RampForm<?> form) {
        return form.space().isPresent() ? ColorSpace.OKLAB : ColorSpace.SRGB;
    }
}

package spindrift.pipeline.gradients;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Quantity;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.RampForm;
import spindrift.renderer.codecs.StbImageDecoder;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.math.ShaderMath;

/** A gradient from another program, as evenly spaced samples of red, green, blue and alpha. */
public record ImportedGradient(List<double[]> samples) {
    private static final int SAMPLES = 256;

    /** The maximum error when the samples are reduced to a few stops. */
    private static final double TOLERANCE = 2.0 / 255;

    private static final long MAX_GGR_MEBIBYTES = 4;

    /** Reads a GIMP gradient, or an image whose longer side runs along the ramp. */
    public static ImportedGradient read(String reference) throws AssetException {
        if (AssetFile.startsWith(AssetFile.check(reference, ImageFiles.MAX_MEBIBYTES), GimpGradient.HEADER)) {
            GimpGradient gimp = AssetFile.decode(
                    AssetFile.check(reference, MAX_GGR_MEBIBYTES),
                    bytes -> new GimpGradient(StandardCharsets.UTF_8
                            .decode(bytes)
                            .toString()
                            .lines()
                            .toList()));
            return sampled(gimp::at);
        }
        ArgbImage strip = StbImageDecoder.read(reference);
        return sampled(position -> colorAlong(strip, position));
    }

    private static double[] colorAlong(ArgbImage strip, double position) {
        boolean across = strip.width() >= strip.height();
        int x = across ? (int) Math.round(position * (strip.width() - 1)) : strip.width() / 2;
        int y = across ? strip.height() / 2 : (int) Math.round(position * (strip.height() - 1));
        int argb = strip.pixels()[y * strip.width() + x];
        double[] color = Arrays.copyOf(Rgb.of(argb).channels(), 4);
        color[3] = (argb >>> 24) / 255.0;
        return color;
    }

    private static ImportedGradient sampled(DoubleFunction<double[]> color) {
        return new ImportedGradient(IntStream.range(0, SAMPLES)
                .mapToObj(i -> color.apply(i / (SAMPLES - 1.0)))
                .toList());
    }

    /** Converts the samples to a ramp. A ramp of numbers uses alpha or, if the gradient is opaque, brightness. */
    public <V> Ramp<V> asRamp(RampForm<V> form) {
        boolean numbers = form.value().type() instanceof Quantity;
        boolean opaque = samples.stream().allMatch(sample -> sample[3] > 0.999);
        List<double[]> values = samples.stream()
                .map(sample -> numbers
                        ? new double[] {opaque ? (sample[0] + sample[1] + sample[2]) / 3 : sample[3]}
                        : Arrays.copyOf(sample, 3))
                .toList();
        SortedSet<Integer> kept = new TreeSet<>(List.of(0, SAMPLES - 1));
        simplify(values, 0, SAMPLES - 1, kept);
        return form.form()
                .defaults()
                .with(
                        form.stops(),
                        kept.stream()
                                .map(i -> form.stopOf(Decimals.round(i / (SAMPLES - 1.0), 4), values.get(i)))
                                .toList());
    }

    /** Selects the samples to keep, with the Ramer-Douglas-Peucker algorithm. */
    private static void simplify(List<double[]> values, int from, int to, Set<Integer> kept) {
        ToDoubleFunction<Integer> error = i -> IntStream.range(0, values.get(i).length)
                .mapToDouble(channel -> Math.abs(values.get(i)[channel]
                        - ShaderMath.mix(
                                values.get(from)[channel], values.get(to)[channel], (i - from) / (double) (to - from))))
                .max()
                .orElseThrow();
        IntStream.range(from + 1, to)
                .boxed()
                .max(Comparator.comparingDouble(error))
                .filter(worst -> error.applyAsDouble(worst) > TOLERANCE)
                .ifPresent(worst -> {
                    kept.add(worst);
                    simplify(values, from, worst, kept);
                    simplify(values, worst, to, kept);
                });
    }
}

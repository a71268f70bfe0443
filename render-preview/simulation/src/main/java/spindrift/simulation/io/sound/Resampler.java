package spindrift.simulation.io.sound;

import java.util.stream.IntStream;

/** Converts samples to {@link SoundClip#RATE} with a Lanczos kernel, which also filters out what would alias. */
final class Resampler {
    private static final int LOBES = 8;
    private static final int STEPS_PER_LOBE = 512;
    private static final float[] KERNEL = kernel();

    private Resampler() {}

    static float[] convert(float[] samples, double rate) {
        if (rate == SoundClip.RATE) {
            return samples;
        }
        double stride = rate / SoundClip.RATE;
        double narrowing = Math.min(1, 1 / stride);
        float[] converted = new float[(int) Math.ceil(samples.length / stride)];
        IntStream.range(0, converted.length).parallel().forEach(frame -> {
            double centre = frame * stride;
            int last = (int) Math.min(samples.length - 1, centre + LOBES / narrowing);
            double sum = 0;
            for (int i = (int) Math.max(0, Math.ceil(centre - LOBES / narrowing)); i <= last; i++) {
                sum += samples[i] * KERNEL[(int) (Math.abs(i - centre) * narrowing * STEPS_PER_LOBE + 0.5)];
            }
            converted[frame] = (float) (sum * narrowing);
        });
        return converted;
    }

    private static float[] kernel() {
        float[] kernel = new float[LOBES * STEPS_PER_LOBE + 2];
        for (int i = 0; i < kernel.length; i++) {
            double x = Math.PI * i / STEPS_PER_LOBE;
            kernel[i] = i == 0 ? 1 : (float) (LOBES * Math.sin(x) * Math.sin(x / LOBES) / (x * x));
        }
        return kernel;
    }
}

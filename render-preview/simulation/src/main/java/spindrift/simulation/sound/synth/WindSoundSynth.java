package spindrift.simulation.sound.synth;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import spindrift.simulation.cache.DiskCache;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.TilingNoise;

/**
 * Synthesises wind from noise. One varying speed drives four parts: a rumble, a broad rush whose pitch rises with it,
 * the whistles of ropes (which rise in proportion, by Strouhal's law), and the hiss of spray.
 */
public final class WindSoundSynth {
    private static final int FRAMES_BETWEEN_TUNINGS = 64;

    /** The whistles' pitches, as multiples of the rush's. */
    private static final double[] WHISTLES = {1.13, 1.71, 2.6};

    /** A gust reaches one ear this long after the other, s. */
    private static final double CHANNEL_DELAY = 0.25;

    /**
     * The pitch in Hz, the strengths of three parts relative to the rush, and how fast and how much the speed varies.
     */
    private record Timbre(
            String name,
            double pitch,
            double rumble,
            double whistle,
            double hiss,
            double variationRate,
            double variation) {}

    private static final List<Timbre> LAYERS = List.of(
            new Timbre("breezy", 270, 0.9, 0.4, 0.045, 0.22, 0.36),
            new Timbre("windy", 380, 1.6, 2.2, 0.055, 0.35, 0.34),
            new Timbre("gusty", 500, 2.4, 3, 0.09, 0.55, 0.3));

    private WindSoundSynth() {}

    /**
     * Returns a layer's loop. Without their cross-fades the lengths are prime, so the layers do not repeat together.
     */
    public static SoundClip loop(int layer) {
        Timbre timbre = LAYERS.get(layer);
        return synthesise(
                        timbre.name,
                        timbre,
                        10 * layer,
                        List.of(17.5, 13.5, 11.5).get(layer),
                        seconds -> 1)
                .looped();
    }

    /** Returns a short gust, a long one, or one with two peaks. */
    public static SoundClip overlay(int layer, int kind) {
        Timbre timbre = LAYERS.get(layer);
        double length = List.of(3.5, 7.0, 5.0).get(kind);
        DoubleUnaryOperator shape = fraction -> switch (kind) {
            case 0 -> Math.sin(Math.PI * Math.pow(fraction, 0.65));
            case 1 -> Math.sin(Math.PI * fraction);
            default ->
                Math.sin(Math.PI * fraction)
                        * (1 + 0.3 * Math.cos(2 * Math.PI * fraction + 0.6) - 0.25 * Math.cos(4 * Math.PI * fraction));
        };
        return synthesise(
                        timbre.name + "-" + (kind + 1),
                        timbre,
                        10 * layer + kind + 1,
                        length,
                        seconds -> 1.3 * Math.max(0, shape.applyAsDouble(seconds / length)))
                .faded();
    }

    private static SoundClip synthesise(
            String name, Timbre timbre, int seed, double seconds, DoubleUnaryOperator envelope) {
        DoubleBinaryOperator wander = TilingNoise.fractal(80 + seed, 16, 4, 0.55);
        DoubleUnaryOperator speed =
                time -> Math.exp(timbre.variation * wander.applyAsDouble(time * timbre.variationRate / 16, 0.31));
        List<float[]> channels = DiskCache.floats(
                name,
                2,
                () -> List.of(
                        renderChannel(timbre, 2 * seed, seconds, speed, envelope),
                        renderChannel(
                                timbre,
                                2 * seed + 1,
                                seconds,
                                time -> speed.applyAsDouble(time - CHANNEL_DELAY),
                                envelope)));
        return new SoundClip(name, channels.get(0), channels.get(1));
    }

    private static float[] renderChannel(
            Timbre timbre, int seed, double seconds, DoubleUnaryOperator speed, DoubleUnaryOperator envelope) {
        SplittableRandom random = new SplittableRandom(seed);
        StateVariableFilter rumble = new StateVariableFilter(75, 0.8);
        StateVariableFilter rush = new StateVariableFilter(timbre.pitch, 1);
        StateVariableFilter lowPass = new StateVariableFilter(2000, 0.6);
        StateVariableFilter hiss = new StateVariableFilter(4200, 0.7);
        StateVariableFilter turbulence = new StateVariableFilter(9, 0.7);
        StateVariableFilter[] whistles = Arrays.stream(WHISTLES)
                .mapToObj(pitch -> new StateVariableFilter(pitch * timbre.pitch, 1))
                .toArray(StateVariableFilter[]::new);
        float[] samples = new float[(int) (seconds * SoundClip.RATE)];
        double gain = 0;
        double wanted = 0;
        double force = 1;
        for (int i = 0; i < samples.length; i++) {
            if (i % FRAMES_BETWEEN_TUNINGS == 0) {
                double size = envelope.applyAsDouble(i / (double) SoundClip.RATE);
                double now = speed.applyAsDouble(i / (double) SoundClip.RATE);
                force = now * (0.55 + 0.45 * size);
                wanted = size * now;
                rush.setFrequency(timbre.pitch * force, 1.1);
                lowPass.setFrequency(4.5 * timbre.pitch * force, 0.6);
                for (int k = 0; k < whistles.length; k++) {
                    whistles[k].setFrequency(WHISTLES[k] * timbre.pitch * force * (1 + 0.01 * (seed % 2)), 45);
                }
            }
            gain += (wanted - gain) / FRAMES_BETWEEN_TUNINGS;
            double noise = random.nextDouble() - 0.5;
            double other = random.nextDouble() - 0.5;
            double shaking = 1 + 45 * turbulence.lowPass(noise);
            double whistling =
                    whistles[0].bandPass(other) + 0.6 * whistles[1].bandPass(other) + 0.3 * whistles[2].bandPass(other);
            samples[i] = (float) (gain
                    * (lowPass.lowPass(rush.bandPass(noise))
                            + timbre.rumble * shaking * rumble.bandPass(other)
                            + force
                                    * (timbre.whistle * force * whistling
                                            + timbre.hiss * shaking * hiss.bandPass(noise))));
        }
        return samples;
    }
}

package spindrift.preview.sound;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import spindrift.preview.cache.Stock;
import spindrift.preview.noise.TilingNoise;

/**
 * Makes wind from noise. One wandering speed drives four voices: a rumble, a broad rush whose pitch rises with it, the
 * whistles of ropes (which rise in proportion, by Strouhal's law), and the hiss of spray.
 */
final class WindSynth {
    private static final int FRAMES_BETWEEN_TUNINGS = 64;

    /** The whistles' pitches, as multiples of the rush's. */
    private static final double[] WHISTLES = {1.13, 1.71, 2.6};

    /** A gust reaches one ear this long after the other, s. */
    private static final double CROSSING = 0.25;

    /** Pitch in Hz, the strength of three voices beside the rush, and how fast and how much the speed wanders. */
    private record Temper(
            String name, double pitch, double rumble, double whistle, double hiss, double pace, double unrest) {}

    private static final List<Temper> LAYERS = List.of(
            new Temper("breezy", 270, 0.9, 0.4, 0.045, 0.22, 0.36),
            new Temper("windy", 380, 1.6, 2.2, 0.055, 0.35, 0.34),
            new Temper("gusty", 500, 2.4, 3, 0.09, 0.55, 0.3));

    private WindSynth() {}

    /** Less their cross-fades, the lengths are primes, so the layers do not repeat together. */
    static Clip loop(int layer) {
        Temper temper = LAYERS.get(layer);
        return make(temper.name, temper, 10 * layer, List.of(17.5, 13.5, 11.5).get(layer), seconds -> 1)
                .looped();
    }

    /** A short gust, a long swell, or a gust with two peaks. */
    static Clip overlay(int layer, int kind) {
        Temper temper = LAYERS.get(layer);
        double length = List.of(3.5, 7.0, 5.0).get(kind);
        DoubleUnaryOperator shape = part -> switch (kind) {
            case 0 -> Math.sin(Math.PI * Math.pow(part, 0.65));
            case 1 -> Math.sin(Math.PI * part);
            default ->
                Math.sin(Math.PI * part)
                        * (1 + 0.3 * Math.cos(2 * Math.PI * part + 0.6) - 0.25 * Math.cos(4 * Math.PI * part));
        };
        return make(
                        temper.name + "-" + (kind + 1),
                        temper,
                        10 * layer + kind + 1,
                        length,
                        seconds -> 1.3 * Math.max(0, shape.applyAsDouble(seconds / length)))
                .faded();
    }

    private static Clip make(String name, Temper temper, int seed, double seconds, DoubleUnaryOperator swell) {
        DoubleBinaryOperator wander = TilingNoise.fractal(80 + seed, 16, 4, 0.55);
        DoubleUnaryOperator speed =
                time -> Math.exp(temper.unrest * wander.applyAsDouble(time * temper.pace / 16, 0.31));
        List<float[]> sides = Stock.floats(
                name,
                2,
                () -> List.of(
                        side(temper, 2 * seed, seconds, speed, swell),
                        side(temper, 2 * seed + 1, seconds, time -> speed.applyAsDouble(time - CROSSING), swell)));
        return new Clip(name, sides.get(0), sides.get(1));
    }

    private static float[] side(
            Temper temper, int seed, double seconds, DoubleUnaryOperator speed, DoubleUnaryOperator swell) {
        SplittableRandom random = new SplittableRandom(seed);
        Resonator rumble = new Resonator(75, 0.8);
        Resonator rush = new Resonator(temper.pitch, 1);
        Resonator dull = new Resonator(2000, 0.6);
        Resonator hiss = new Resonator(4200, 0.7);
        Resonator buffet = new Resonator(9, 0.7);
        Resonator[] whistles = Arrays.stream(WHISTLES)
                .mapToObj(pitch -> new Resonator(pitch * temper.pitch, 1))
                .toArray(Resonator[]::new);
        float[] samples = new float[(int) (seconds * Clip.RATE)];
        double gain = 0;
        double wanted = 0;
        double force = 1;
        for (int i = 0; i < samples.length; i++) {
            if (i % FRAMES_BETWEEN_TUNINGS == 0) {
                double size = swell.applyAsDouble(i / (double) Clip.RATE);
                double now = speed.applyAsDouble(i / (double) Clip.RATE);
                force = now * (0.55 + 0.45 * size);
                wanted = size * now;
                rush.tune(temper.pitch * force, 1.1);
                dull.tune(4.5 * temper.pitch * force, 0.6);
                for (int k = 0; k < whistles.length; k++) {
                    whistles[k].tune(WHISTLES[k] * temper.pitch * force * (1 + 0.01 * (seed % 2)), 45);
                }
            }
            gain += (wanted - gain) / FRAMES_BETWEEN_TUNINGS;
            double noise = random.nextDouble() - 0.5;
            double other = random.nextDouble() - 0.5;
            double shaking = 1 + 45 * buffet.low(noise);
            double whistling = whistles[0].band(other) + 0.6 * whistles[1].band(other) + 0.3 * whistles[2].band(other);
            samples[i] = (float) (gain
                    * (dull.low(rush.band(noise))
                            + temper.rumble * shaking * rumble.band(other)
                            + force * (temper.whistle * force * whistling + temper.hiss * shaking * hiss.band(noise))));
        }
        return samples;
    }
}

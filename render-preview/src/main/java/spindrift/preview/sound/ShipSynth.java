package spindrift.preview.sound;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.presets.form.Choice;
import spindrift.presets.wind.BuiltInSound;
import spindrift.preview.noise.Smooth;

/** Makes the built-in pools: things that rub, snap, ring and burn. */
final class ShipSynth {
    private static final int POOL_SIZE = 5;
    private static final double PEAK = 0.7;

    /** A bell's partials beside its strike note: hum, prime, tierce, quint, nominal and three above. */
    private static final double[] PARTIALS = {0.5, 1, 1.19, 1.51, 2, 2.52, 2.98, 4.1};

    private final SplittableRandom random;

    private ShipSynth(int seed) {
        random = new SplittableRandom(seed);
    }

    static List<Clip> pool(BuiltInSound sound) {
        return IntStream.rangeClosed(1, POOL_SIZE)
                .mapToObj(take -> {
                    String name = Choice.id(sound) + "-" + take;
                    float[] samples = new ShipSynth(name.hashCode()).make(sound);
                    return new Clip(name, samples, samples);
                })
                .toList();
    }

    private float[] make(BuiltInSound sound) {
        return switch (sound) {
            case CREAK -> rubbing(between(0.5, 1.1), between(45, 110), between(480, 760), 22);
            case GROAN -> rubbing(between(1.6, 2.8), between(16, 34), between(95, 150), 14);
            case SAIL -> flogging();
            case BELL -> bell();
            case FIRE -> fire();
            case CANNON -> cannon();
        };
    }

    /** Stick and slip: a train of ticks, whose rate follows the strain, rings the modes of a piece of wood. */
    private float[] rubbing(double seconds, double ticks, double pitch, double quality) {
        Resonator[] modes = DoubleStream.of(1, 1.62, 2.37, 3.4, 5.1)
                .mapToObj(ratio -> new Resonator(pitch * ratio * between(0.95, 1.05), quality))
                .toArray(Resonator[]::new);
        double lean = between(0.6, 1.6);
        double[] untilTick = {0};
        return record(seconds, time -> {
            double strain = Math.sin(Math.PI * Math.pow(time / seconds, lean));
            untilTick[0] -= ticks * (0.35 + strain + 0.12 * Math.sin(17 * time)) / Clip.RATE;
            double tick = untilTick[0] < 0 ? strain * between(0.5, 1) : 0;
            untilTick[0] += untilTick[0] < 0 ? between(0.9, 1.1) : 0;
            double sum = 0;
            for (int i = 0; i < modes.length; i++) {
                sum += modes[i].band(tick) / (1 + 0.7 * i * i);
            }
            return sum;
        });
    }

    /** Cloth flaps faster and faster, and then fills with a crack. */
    private float[] flogging() {
        double crack = between(0.3, 0.6);
        Resonator cloth = new Resonator(between(260, 400), 0.8);
        Resonator snap = new Resonator(between(1500, 2300), 0.7);
        Resonator thud = new Resonator(between(75, 105), 2.5);
        return record(crack + 0.6, time -> {
            double flap = time < crack
                    ? time / crack * Math.pow(Math.sin(14 * time + 40 * time * time), 4)
                    : fall(time - crack, 0.11);
            return 1.3 * cloth.band(flap * noise())
                    + snap.band(fall(time - crack, 0.018) * noise())
                    + 7 * thud.band(fall(time - crack, 0.05) * noise());
        });
    }

    /** It is one bell, struck harder or softer, and sometimes twice. */
    private float[] bell() {
        double[] strengths = Arrays.stream(PARTIALS)
                .map(partial -> between(0.4, 1) / (1 + Math.abs(partial - 2)))
                .toArray();
        double again = between(0.25, 0.5);
        double rebound = Math.max(0, between(-0.5, 0.8));
        DoubleUnaryOperator stroke = time -> {
            double sum = 0;
            for (int i = 0; time > 0 && i < PARTIALS.length; i++) {
                sum += strengths[i]
                        * fall(time, 1.1 / PARTIALS[i])
                        * Math.sin(2 * Math.PI * 620 * PARTIALS[i] * time)
                        * (1 + 0.25 * Math.cos((5 + i) * time));
            }
            return sum;
        };
        return record(2.6, time -> stroke.applyAsDouble(time) + rebound * stroke.applyAsDouble(time - again));
    }

    private float[] fire() {
        double seconds = between(2.2, 3.2);
        Resonator roar = new Resonator(between(130, 200), 0.7);
        Resonator flicker = new Resonator(12, 0.7);
        Resonator crackle = new Resonator(2600, 1.2);
        return record(seconds, time -> {
            double swell = Math.pow(Math.sin(Math.PI * Math.pow(time / seconds, 0.6)), 2);
            double spark = random.nextDouble() < 26.0 / Clip.RATE ? noise() : 0;
            return swell
                    * (roar.band(noise()) * (1 + 50 * flicker.low(noise()))
                            + 2.2 * crackle.band(spark + 0.012 * noise()));
        });
    }

    private float[] cannon() {
        Resonator boom = new Resonator(between(48, 66), 1.6);
        Resonator blast = new Resonator(700, 0.6);
        Resonator echo = new Resonator(150, 0.7);
        return record(
                2,
                time -> Math.tanh(30 * boom.band(fall(time, 0.16) * noise())
                        + 6 * blast.low(fall(time, 0.035) * noise())
                        + 3.5 * echo.low(fall(time, 0.55) * noise())));
    }

    /** Samples a function of time in order, fades both ends, and brings it to the usual peak. */
    private static float[] record(double seconds, DoubleUnaryOperator sound) {
        float[] samples = new float[(int) (seconds * Clip.RATE)];
        float peak = 0;
        for (int i = 0; i < samples.length; i++) {
            double time = i / (double) Clip.RATE;
            samples[i] = (float)
                    (sound.applyAsDouble(time) * Math.min(1, time / 0.001) * Smooth.step(seconds, 0.8 * seconds, time));
            peak = Math.max(peak, Math.abs(samples[i]));
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] *= (float) (PEAK / peak);
        }
        return samples;
    }

    /** 0 before a time of 0, and then dying away over a life, s. */
    private static double fall(double time, double life) {
        return time < 0 ? 0 : Math.exp(-time / life);
    }

    private double noise() {
        return random.nextDouble() - 0.5;
    }

    private double between(double low, double high) {
        return random.nextDouble(low, high);
    }
}

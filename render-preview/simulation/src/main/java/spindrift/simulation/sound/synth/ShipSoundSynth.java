package spindrift.simulation.sound.synth;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.presets.form.EnumType;
import spindrift.presets.wind.BuiltInSound;
import spindrift.simulation.cache.DiskCache;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.ShaderMath;

/** Synthesises the emitters' built-in sounds: creaks, groans, sails, a bell, fire, cannons, breakers and slams. */
public final class ShipSoundSynth {
    private static final int POOL_SIZE = 5;
    private static final double PEAK = 0.7;

    /** A bell's partials relative to its strike note: hum, prime, tierce, quint, nominal and three above. */
    private static final double[] PARTIALS = {0.5, 1, 1.19, 1.51, 2, 2.52, 2.98, 4.1};

    private final SplittableRandom random;

    private ShipSoundSynth(int seed) {
        random = new SplittableRandom(seed);
    }

    public static List<SoundClip> pool(BuiltInSound sound) {
        return IntStream.rangeClosed(1, POOL_SIZE)
                .mapToObj(variation -> {
                    String name = EnumType.id(sound) + "-" + variation;
                    float[] samples = DiskCache.floats(
                                    name, 1, () -> List.of(new ShipSoundSynth(name.hashCode()).synthesise(sound)))
                            .get(0);
                    return new SoundClip(name, samples, samples);
                })
                .toList();
    }

    private float[] synthesise(BuiltInSound sound) {
        return switch (sound) {
            case CREAK -> stickSlip(between(0.5, 1.1), between(45, 110), between(480, 760), 22);
            case GROAN -> stickSlip(between(1.6, 2.8), between(16, 34), between(95, 150), 14);
            case SAIL -> sailFlap();
            case BELL -> bell();
            case FIRE -> fire();
            case CANNON -> cannon();
            case BREAKER -> breaker();
            case SLAM -> slam();
        };
    }

    /**
     * Stick-slip friction: a train of impulses, whose rate follows the strain, excites the modes of a piece of wood.
     */
    private float[] stickSlip(double seconds, double ticks, double pitch, double quality) {
        StateVariableFilter[] modes = DoubleStream.of(1, 1.62, 2.37, 3.4, 5.1)
                .mapToObj(ratio -> new StateVariableFilter(pitch * ratio * between(0.95, 1.05), quality))
                .toArray(StateVariableFilter[]::new);
        double lean = between(0.6, 1.6);
        double[] untilTick = {0};
        return render(seconds, time -> {
            double strain = Math.sin(Math.PI * Math.pow(time / seconds, lean));
            untilTick[0] -= ticks * (0.35 + strain + 0.12 * Math.sin(17 * time)) / SoundClip.RATE;
            double tick = untilTick[0] < 0 ? strain * between(0.5, 1) : 0;
            untilTick[0] += untilTick[0] < 0 ? between(0.9, 1.1) : 0;
            double sum = 0;
            for (int i = 0; i < modes.length; i++) {
                sum += modes[i].bandPass(tick) / (1 + 0.7 * i * i);
            }
            return sum;
        });
    }

    /** Cloth flaps faster and faster, and then fills with a crack. */
    private float[] sailFlap() {
        double crack = between(0.3, 0.6);
        StateVariableFilter cloth = new StateVariableFilter(between(260, 400), 0.8);
        StateVariableFilter snap = new StateVariableFilter(between(1500, 2300), 0.7);
        StateVariableFilter thud = new StateVariableFilter(between(75, 105), 2.5);
        return render(crack + 0.6, time -> {
            double flap = time < crack
                    ? time / crack * Math.pow(Math.sin(14 * time + 40 * time * time), 4)
                    : decay(time - crack, 0.11);
            return 1.3 * cloth.bandPass(flap * noise())
                    + snap.bandPass(decay(time - crack, 0.018) * noise())
                    + 7 * thud.bandPass(decay(time - crack, 0.05) * noise());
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
                        * decay(time, 1.1 / PARTIALS[i])
                        * Math.sin(2 * Math.PI * 620 * PARTIALS[i] * time)
                        * (1 + 0.25 * Math.cos((5 + i) * time));
            }
            return sum;
        };
        return render(2.6, time -> stroke.applyAsDouble(time) + rebound * stroke.applyAsDouble(time - again));
    }

    private float[] fire() {
        double seconds = between(2.2, 3.2);
        StateVariableFilter roar = new StateVariableFilter(between(130, 200), 0.7);
        StateVariableFilter flicker = new StateVariableFilter(12, 0.7);
        StateVariableFilter crackle = new StateVariableFilter(2600, 1.2);
        return render(seconds, time -> {
            double swell = Math.pow(Math.sin(Math.PI * Math.pow(time / seconds, 0.6)), 2);
            double spark = random.nextDouble() < 26.0 / SoundClip.RATE ? noise() : 0;
            return swell
                    * (roar.bandPass(noise()) * (1 + 50 * flicker.lowPass(noise()))
                            + 2.2 * crackle.bandPass(spark + 0.012 * noise()));
        });
    }

    private float[] cannon() {
        StateVariableFilter boom = new StateVariableFilter(between(48, 66), 1.6);
        StateVariableFilter blast = new StateVariableFilter(700, 0.6);
        StateVariableFilter echo = new StateVariableFilter(150, 0.7);
        return render(
                2,
                time -> Math.tanh(30 * boom.bandPass(decay(time, 0.16) * noise())
                        + 6 * blast.lowPass(decay(time, 0.035) * noise())
                        + 3.5 * echo.lowPass(decay(time, 0.55) * noise())));
    }

    /** The lip lands with a thump, the white water roars, and its bubbles hiss for longest. */
    private float[] breaker() {
        StateVariableFilter thump = new StateVariableFilter(between(60, 90), 0.9);
        StateVariableFilter roar = new StateVariableFilter(between(380, 560), 0.5);
        StateVariableFilter hiss = new StateVariableFilter(between(2400, 3400), 0.6);
        StateVariableFilter tumbling = new StateVariableFilter(9, 0.7);
        double rise = between(0.25, 0.5);
        return render(
                3.6,
                time -> ShaderMath.smoothstep(0, rise, time)
                        * (5 * thump.bandPass(decay(time, 0.5) * noise())
                                + 2 * roar.lowPass(decay(time, 1.1) * noise()) * (1 + 40 * tumbling.lowPass(noise()))
                                + 0.4 * hiss.bandPass(time * decay(time, 0.9) * noise())));
    }

    /** The boom of a hull that hits the water, and the spray that falls after it. */
    private float[] slam() {
        StateVariableFilter boom = new StateVariableFilter(between(48, 70), 3);
        StateVariableFilter timbers = new StateVariableFilter(between(150, 210), 4);
        StateVariableFilter spray = new StateVariableFilter(between(1100, 1600), 0.7);
        return render(
                1.4,
                time -> 9 * boom.bandPass(decay(time, 0.12) * noise())
                        + 3 * timbers.bandPass(decay(time, 0.06) * noise())
                        + 0.5 * spray.lowPass(ShaderMath.smoothstep(0.03, 0.2, time) * decay(time, 0.4) * noise()));
    }

    /** Samples a function of time in order, fades both ends, and normalises the peak. */
    private static float[] render(double seconds, DoubleUnaryOperator sound) {
        float[] samples = new float[(int) (seconds * SoundClip.RATE)];
        float peak = 0;
        for (int i = 0; i < samples.length; i++) {
            double time = i / (double) SoundClip.RATE;
            samples[i] = (float) (sound.applyAsDouble(time)
                    * Math.min(1, time / 0.001)
                    * ShaderMath.smoothstep(seconds, 0.8 * seconds, time));
            peak = Math.max(peak, Math.abs(samples[i]));
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] *= (float) (PEAK / peak);
        }
        return samples;
    }

    /** Returns 0 before time 0, and then decays exponentially with a time constant, s. */
    private static double decay(double time, double life) {
        return time < 0 ? 0 : Math.exp(-time / life);
    }

    private double noise() {
        return random.nextDouble() - 0.5;
    }

    private double between(double low, double high) {
        return random.nextDouble(low, high);
    }
}

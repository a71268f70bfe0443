package spindrift.simulation.sound.synth;

import java.util.List;
import java.util.SplittableRandom;
import spindrift.simulation.cache.DiskCache;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.ShaderMath;

/** Synthesises the sound of open water: washes of noise that come with the waves, and the chirps of bubbles. */
public final class SeaSoundSynth {
    private static final double BUBBLE_SECONDS = 0.06;

    /**
     * @param washPitch the cut-off of a wash at its loudest, Hz
     * @param floor the strength that is left between two washes
     */
    private record Timbre(String name, double seconds, int washes, double washPitch, double floor, int bubbles) {}

    private static final List<Timbre> LOOPS =
            List.of(new Timbre("sea-calm", 7.5, 6, 700, 0.15, 70), new Timbre("sea-rough", 9.5, 3, 1100, 0.5, 25));

    private SeaSoundSynth() {}

    /** Returns the calm loop for 0, and the rough one for 1. */
    public static SoundClip loop(int index) {
        Timbre timbre = LOOPS.get(index);
        List<float[]> channels =
                DiskCache.floats(timbre.name, 2, () -> List.of(channel(timbre, 0), channel(timbre, 1)));
        return new SoundClip(timbre.name, channels.get(0), channels.get(1)).looped();
    }

    private static float[] channel(Timbre timbre, int side) {
        SplittableRandom random = new SplittableRandom(timbre.name.hashCode() + side);
        StateVariableFilter wash = new StateVariableFilter(timbre.washPitch, 0.6);
        StateVariableFilter rumble = new StateVariableFilter(90, 0.7);
        StateVariableFilter tumbling = new StateVariableFilter(11, 0.7);
        float[] samples = new float[(int) (timbre.seconds * SoundClip.RATE)];
        for (int i = 0; i < samples.length; i++) {
            // The waves come unevenly, and reach one ear before the other.
            double phase = timbre.washes * (double) i / samples.length + 0.12 * side;
            double uneven = phase + 0.25 * Math.sin(2 * Math.PI * phase / timbre.washes);
            double age = uneven - Math.floor(uneven);
            double strength = ShaderMath.mix(timbre.floor, 1, Math.pow(Math.sin(Math.PI * Math.pow(age, 0.55)), 3));
            if (i % 64 == 0) {
                wash.setFrequency(timbre.washPitch * ShaderMath.mix(0.45, 1, strength), 0.6);
            }
            double churn = 1 + 30 * tumbling.lowPass(random.nextDouble(-1, 1));
            samples[i] = (float) (0.5
                    * strength
                    * (churn * wash.lowPass(random.nextDouble(-1, 1))
                            + 3 * timbre.floor * rumble.bandPass(random.nextDouble(-1, 1))));
        }
        for (int bubble = 0; bubble < timbre.bubbles; bubble++) {
            addBubble(samples, random);
        }
        return samples;
    }

    /** A bubble rings at the pitch of its size, which rises as it nears the surface (Minnaert's resonance). */
    private static void addBubble(float[] samples, SplittableRandom random) {
        int frames = (int) (BUBBLE_SECONDS * SoundClip.RATE);
        int start = random.nextInt(samples.length - frames);
        double pitch = 350 * Math.pow(5, random.nextDouble());
        double amplitude = 0.08 * Math.pow(random.nextDouble(), 2);
        for (int i = 0; i < frames; i++) {
            double age = (double) i / frames;
            double cycles = pitch * BUBBLE_SECONDS * age * (1 + 0.3 * age);
            samples[start + i] += (float) (amplitude * Math.exp(-6 * age) * Math.sin(2 * Math.PI * cycles));
        }
    }
}

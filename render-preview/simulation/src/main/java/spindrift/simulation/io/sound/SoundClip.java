package spindrift.simulation.io.sound;

import java.util.Arrays;
import java.util.function.UnaryOperator;

/** An immutable sound at {@link #RATE}, in mono or stereo. */
public final class SoundClip {
    /** The sample rate, Hz. */
    public static final int RATE = 48_000;

    /** The level of silence, dB. */
    public static final double SILENCE = -120;

    private static final int ENVELOPE_FRAMES = RATE / 50;
    private static final int MAX_CROSSFADE_FRAMES = RATE / 2;
    private static final int MAX_FADE_FRAMES = RATE / 20;

    /** What is 20 dB below a sound's loudest counts as its tail. */
    private static final double TAIL = 0.1;

    private final String name;
    private final float[] left;
    private final float[] right;
    private final float[] envelope;
    private final double rms;
    private final SampleStatistics statistics;

    /** A mono clip has the same array for both channels. */
    public SoundClip(String name, float[] left, float[] right) {
        this(name, left, right, SampleStatistics.NONE);
    }

    SoundClip(String name, float[] left, float[] right, SampleStatistics statistics) {
        this.statistics = statistics;
        this.name = name;
        this.left = left;
        this.right = right;
        envelope = new float[left.length / ENVELOPE_FRAMES + 1];
        for (int i = 0; i < left.length; i++) {
            envelope[i / ENVELOPE_FRAMES] += left[i] * left[i] + right[i] * right[i];
        }
        double total = 0;
        float loudest = Float.MIN_NORMAL;
        for (float energy : envelope) {
            total += energy;
            loudest = Math.max(loudest, energy);
        }
        for (int i = 0; i < envelope.length; i++) {
            envelope[i] = (float) Math.sqrt(envelope[i] / loudest);
        }
        rms = Math.sqrt(total / (2.0 * left.length));
    }

    /** Returns a level in dB below full scale, at which a full-scale sine reads −3.01. */
    public static double decibels(double meanSquare) {
        return Math.max(SILENCE, 10 * Math.log10(meanSquare));
    }

    public static double gain(double decibels) {
        return Math.pow(10, decibels / 20);
    }

    public String name() {
        return name;
    }

    /** Returns the clip's own array, not a copy. */
    public float[] left() {
        return left;
    }

    public float[] right() {
        return right;
    }

    public int frames() {
        return left.length;
    }

    public double seconds() {
        return frames() / (double) RATE;
    }

    /** Returns the time from its start until only its tail is left. */
    public double loudSeconds() {
        int loud = envelope.length;
        while (loud > 0 && envelope[loud - 1] < TAIL) {
            loud--;
        }
        return Math.min(seconds(), loud * ENVELOPE_FRAMES / (double) RATE);
    }

    /** Returns the measurements of the file that it was read from. */
    public SampleStatistics statistics() {
        return statistics;
    }

    /** Returns the RMS over both channels, with 1 for full scale. */
    public double rms() {
        return rms;
    }

    /** Returns its amplitude at a time, as a fraction of its maximum. */
    public double envelope(double seconds) {
        int index = (int) Math.floor(seconds * RATE / ENVELOPE_FRAMES);
        return index >= 0 && index < envelope.length ? envelope[index] : 0;
    }

    /** Returns a copy with its end cross-faded into its start, so that it repeats with no click. */
    public SoundClip looped() {
        int overlap = Math.min(MAX_CROSSFADE_FRAMES, frames() / 4);
        return mapChannels(channel -> {
            float[] loop = Arrays.copyOf(channel, channel.length - overlap);
            for (int i = 0; i < overlap; i++) {
                // Uncorrelated sounds add by power, so this is an equal-power cross-fade.
                double angle = Math.PI / 2 * i / overlap;
                loop[i] = (float) (channel[i] * Math.sin(angle) + channel[loop.length + i] * Math.cos(angle));
            }
            return loop;
        });
    }

    /** Returns a copy with both ends faded, so that it starts and stops with no click. */
    public SoundClip faded() {
        int fade = Math.min(MAX_FADE_FRAMES, frames() / 2);
        return mapChannels(channel -> {
            float[] faded = channel.clone();
            for (int i = 0; i < fade; i++) {
                faded[i] *= (float) i / fade;
                faded[faded.length - 1 - i] *= (float) i / fade;
            }
            return faded;
        });
    }

    /** Returns a copy with both channels mixed, as a positional sound must be. */
    SoundClip mono() {
        float[] mixed = new float[frames()];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = (left[i] + right[i]) / 2;
        }
        return new SoundClip(name, mixed, mixed, statistics);
    }

    private SoundClip mapChannels(UnaryOperator<float[]> change) {
        return new SoundClip(name, change.apply(left), change.apply(right), statistics);
    }
}

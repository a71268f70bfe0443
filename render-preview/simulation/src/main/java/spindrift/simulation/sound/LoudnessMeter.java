package spindrift.simulation.sound;

import spindrift.presets.wind.Trigger;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.ShaderMath;

/** Measures the RMS level of the wind's sound, with attack and release, and detects gusts and lulls. */
public final class LoudnessMeter {
    /** A gust is this many dB above the average level of the last {@link #AVERAGE_SECONDS}. */
    public static final double GUST_DB = 1.2;

    /** A gust ends this many dB below that average. */
    public static final double LULL_DB = GUST_DB / 2;

    public static final double AVERAGE_SECONDS = 10;

    private double power;
    private double average;
    private boolean started;
    private boolean gusting;
    private Trigger trigger = Trigger.INTERVAL;

    LoudnessMeter() {}

    /** Returns the level, in dB below full scale. */
    double rms() {
        return SoundClip.decibels(power);
    }

    /** Returns GUST if one began in the last step, LULL if one ended, and otherwise INTERVAL. */
    Trigger trigger() {
        return trigger;
    }

    static double meanSquare(float[] samples) {
        double sum = 0;
        for (float sample : samples) {
            sum += sample * sample;
        }
        return sum / samples.length;
    }

    void update(double meanSquare, WindSound sound, double seconds) {
        double timeConstant = sound.get(meanSquare > power ? WindSound.ATTACK : WindSound.RELEASE);
        power = started ? ShaderMath.mix(meanSquare, power, Math.exp(-seconds / timeConstant)) : meanSquare;
        average = started ? ShaderMath.mix(rms(), average, Math.exp(-seconds / AVERAGE_SECONDS)) : rms();
        started = true;
        boolean wasGusting = gusting;
        gusting = rms() > average + (wasGusting ? -LULL_DB : GUST_DB);
        trigger = gusting == wasGusting ? Trigger.INTERVAL : gusting ? Trigger.GUST : Trigger.LULL;
    }
}

package spindrift.preview.wind;

import spindrift.presets.wind.Trigger;
import spindrift.presets.wind.WindSound;
import spindrift.preview.noise.Smooth;
import spindrift.preview.sound.Clip;

/** The RMS of the wind bus, with attack and release, and the gusts and lulls in it. */
final class Meter {
    /** A gust is this many dB over the level of the last while, which is so many seconds. */
    private static final double GUST_DB = 1.2;

    private static final double WHILE = 10;

    private double power;
    private double usual;
    private boolean started;
    private boolean gusting;
    private Trigger turn = Trigger.INTERVAL;

    /** In dB below full scale. */
    double rms() {
        return Clip.decibels(power);
    }

    /** GUST if one rose in the last block, LULL if one ended, and otherwise INTERVAL. */
    Trigger turn() {
        return turn;
    }

    static double meanSquare(float[] bus) {
        double sum = 0;
        for (float sample : bus) {
            sum += sample * sample;
        }
        return sum / bus.length;
    }

    void read(double meanSquare, WindSound sound, double seconds) {
        double lag = sound.get(meanSquare > power ? WindSound.ATTACK : WindSound.RELEASE);
        power = started ? Smooth.mix(meanSquare, power, Math.exp(-seconds / lag)) : meanSquare;
        usual = started ? Smooth.mix(rms(), usual, Math.exp(-seconds / WHILE)) : rms();
        started = true;
        boolean was = gusting;
        gusting = rms() > usual + (was ? -GUST_DB / 2 : GUST_DB);
        turn = gusting == was ? Trigger.INTERVAL : gusting ? Trigger.GUST : Trigger.LULL;
    }
}

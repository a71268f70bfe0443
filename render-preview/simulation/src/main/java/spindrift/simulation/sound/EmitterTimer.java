package spindrift.simulation.sound;

import java.util.List;
import java.util.function.DoubleConsumer;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Trigger;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.Hash;

/**
 * Decides when one emitter on one ship plays, and which of its sounds. It has its own seed, so no other emitter affects
 * it.
 */
final class EmitterTimer {
    private final long seed;
    private int plays;
    private double waited;
    private int lastSound = -1;

    /** It starts partway through a wait, or all emitters would play together. */
    EmitterTimer(long seed, Emitter emitter, double rms) {
        this.seed = seed;
        waited = Hash.unit(seed, -1, 0) * waitSeconds(emitter, rms);
    }

    /**
     * A random number picks a point in the table's range. The range follows the wind, so a rising wind shortens the
     * wait.
     */
    private double waitSeconds(Emitter emitter, double rms) {
        return emitter.waits(rms).lerp(Hash.unit(seed, plays, 0));
    }

    /** Moves on by a step, and tells {@code play} how long before the step's end each sound starts, s. */
    void step(Emitter emitter, LoudnessMeter meter, double seconds, DoubleConsumer play) {
        double rms = meter.rms();
        if (!emitter.isActive(rms)) {
            return;
        }
        waited += seconds;
        Trigger trigger = emitter.get(Emitter.TRIGGER);
        boolean byTable = trigger == Trigger.INTERVAL;
        while ((byTable || trigger == meter.trigger()) && waited >= waitSeconds(emitter, rms)) {
            waited = byTable ? Math.min(seconds, waited - waitSeconds(emitter, rms)) : 0;
            plays++;
            play.accept(waited);
        }
    }

    /** Picks a clip at random, but never the same one twice running. */
    SoundClip pickClip(List<SoundClip> pool) {
        boolean avoiding = lastSound >= 0 && lastSound < pool.size() && pool.size() > 1;
        int picked = (int) (Hash.unit(seed, plays, 1) * (pool.size() - (avoiding ? 1 : 0)));
        lastSound = avoiding && picked >= lastSound ? picked + 1 : picked;
        return pool.get(lastSound);
    }
}

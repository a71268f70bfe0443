package spindrift.simulation.sound;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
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

    /**
     * Moves on by a step, and tells {@code play} how long before the step's end each sound starts, s. {@code isTriggered}
     * is asked only once the wait is over.
     */
    void step(Emitter emitter, double rms, double seconds, BooleanSupplier isTriggered, DoubleConsumer play) {
        if (!emitter.isActive(rms)) {
            return;
        }
        waited += seconds;
        boolean byTable = emitter.get(Emitter.TRIGGER) == Trigger.INTERVAL;
        while (waited >= waitSeconds(emitter, rms) && isTriggered.getAsBoolean()) {
            waited = byTable ? Math.min(seconds, waited - waitSeconds(emitter, rms)) : 0;
            plays++;
            play.accept(waited);
            if (!byTable) {
                return;
            }
        }
    }

    /** Returns the factor on the rate of the sound that has just started. */
    double pitch(Emitter emitter) {
        return Math.pow(2, emitter.get(Emitter.PITCH).toRange().lerp(Hash.unit(seed, plays, 2)) / 12);
    }

    /** Returns its random gain, dB. */
    double volume(Emitter emitter) {
        return emitter.get(Emitter.RANDOM_VOLUME).toRange().lerp(Hash.unit(seed, plays, 3));
    }

    /** Returns a point at sea level within the emitter's reach, which is another at each step. */
    Vector3d pointNear(Emitter emitter, Vector3dc position, long step) {
        double distance = emitter.get(Emitter.REACH) * Math.sqrt(Hash.unit(seed, (int) step, 4));
        return new Vector3d(distance, 0, 0)
                .rotateY(2 * Math.PI * Hash.unit(seed, (int) step, 5))
                .add(position.x(), 0, position.z());
    }

    /** Returns one more random number for a step, from 0 to 1. */
    double chance(long step) {
        return Hash.unit(seed, (int) step, 6);
    }

    /** Picks a clip at random, but never the same one twice running. */
    SoundClip pickClip(List<SoundClip> pool) {
        boolean avoiding = lastSound >= 0 && lastSound < pool.size() && pool.size() > 1;
        int picked = (int) (Hash.unit(seed, plays, 1) * (pool.size() - (avoiding ? 1 : 0)));
        lastSound = avoiding && picked >= lastSound ? picked + 1 : picked;
        return pool.get(lastSound);
    }
}

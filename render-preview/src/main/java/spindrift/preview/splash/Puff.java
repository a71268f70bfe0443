package spindrift.preview.splash;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.wind.WindField;

/** A particle in the air. */
public final class Puff {
    public enum Stuff {
        SPRAY(0.75, 0.7, 1.5),
        SMOKE(-0.02, 2.2, 4),
        FLAME(0, 6, 2),
        FIRE(-0.6, 1.2, 0.3),
        SOOT(-0.12, 0.9, 4);

        /** The part of gravity that it feels. */
        private final double weight;

        /** How soon it takes on the wind's speed, per second. */
        private final double drag;

        /** By how many times its first size it grows. */
        private final double growth;

        Stuff(double weight, double drag, double growth) {
            this.weight = weight;
            this.drag = drag;
            this.growth = growth;
        }
    }

    private final Stuff stuff;
    private final Vector3d position;
    private final Vector3d velocity;
    private final double size;
    private final double life;
    private final double seed;
    private double seconds;

    /** Takes its first radius, m, its life, s, and a random number from 0 to 1 that picks its look. */
    public Puff(Stuff stuff, Vector3dc position, Vector3dc velocity, double size, double life, double seed) {
        this.stuff = stuff;
        this.position = new Vector3d(position);
        this.velocity = new Vector3d(velocity);
        this.size = size;
        this.life = life;
        this.seed = seed;
    }

    public Stuff stuff() {
        return stuff;
    }

    public double seed() {
        return seed;
    }

    public Vector3dc velocity() {
        return velocity;
    }

    /** Where it was some seconds before the end of the last step. */
    public Vector3d position(double ago, Vector3d dest) {
        return position.fma(-Math.min(ago, seconds), velocity, dest);
    }

    /** From 0 to 1. */
    public double age(double ago) {
        return Math.max(0, seconds - ago) / life;
    }

    public double radius(double ago) {
        return size * (1 + stuff.growth * Math.sqrt(age(ago)));
    }

    /** Says whether it is gone. */
    boolean step(WindField wind, Vector3d scratch, double step) {
        velocity.lerp(wind.forParticle(position, scratch), stuff.drag * step).y -=
                stuff.weight * DeepWater.GRAVITY * step;
        position.fma(step, velocity);
        seconds += step;
        return seconds >= life;
    }
}

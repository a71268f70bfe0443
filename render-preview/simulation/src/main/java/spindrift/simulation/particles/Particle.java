package spindrift.simulation.particles;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.wind.WindField;

/** A particle of spray, smoke or fire in the air. */
final class Particle {

    private final ParticleKind kind;
    private final Vector3d position;
    private final Vector3d velocity;
    private final double size;
    private final double life;
    private final double seed;
    private double seconds;

    /** Takes its initial radius, m, its lifetime, s, and a random number from 0 to 1 that picks its look. */
    Particle(ParticleKind kind, Vector3dc position, Vector3dc velocity, double size, double life, double seed) {
        this.kind = kind;
        this.position = new Vector3d(position);
        this.velocity = new Vector3d(velocity);
        this.size = size;
        this.life = life;
        this.seed = seed;
    }

    /** Returns its state some seconds before the end of the last step. */
    ParticlesSnapshot.Airborne snapshot(double secondsBack) {
        double age = Math.max(0, seconds - secondsBack) / life;
        double radius = size * (1 + kind.growth * Math.sqrt(age));
        Vector3d earlier = position.fma(-Math.min(secondsBack, seconds), velocity, new Vector3d());
        return new ParticlesSnapshot.Airborne(kind, earlier, new Vector3d(velocity), radius, age, seed);
    }

    /** Returns whether it should be removed. */
    boolean step(WindField wind, Vector3d scratch, double step) {
        velocity.lerp(wind.forParticle(position, scratch), kind.drag * step).y -=
                kind.gravityScale * DeepWater.GRAVITY * step;
        position.fma(step, velocity);
        seconds += step;
        return seconds >= life;
    }
}

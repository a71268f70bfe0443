package spindrift.simulation.ship;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.sea.WaterSampler;
import spindrift.simulation.sea.WaveField;

/** A cannonball, a plank or a barrel. It moves as a point mass, and its rotation is only visual. */
public final class DebrisPiece {

    /** How quickly a floating piece takes on the water's velocity, per second. */
    private static final double WATER_DRAG = 7;

    /** The acceleration, m/s², that a wind of 1 m/s gives it: several times the real one, so that it shows. */
    private static final double WINDAGE = 0.008;

    private static final double MIN_SPLASH_SPEED = 2.5;

    /** At this depth, m, a cannonball is removed. */
    private static final double SUNK_DEPTH = 4;

    final Vector3d position;
    final Vector3d velocity;

    /** The acceleration that the wind gave it in the last step, m/s². */
    final Vector3d windAcceleration = new Vector3d();

    private final DebrisKind kind;
    private final WaterSampler water;
    private final Quaterniond orientation = new Quaterniond();
    private final Vector3d spin;
    private final Vector3d lastFlow = new Vector3d();
    private boolean inWater;

    DebrisPiece(DebrisKind kind, Vector3dc position, Vector3dc velocity, Vector3dc spin, WaveField waves) {
        this.kind = kind;
        this.position = new Vector3d(position);
        this.velocity = new Vector3d(velocity);
        this.spin = new Vector3d(spin);
        orientation.rotationY(10 * spin.y());
        water = new WaterSampler(0.3);
        water.reset(waves, position);
    }

    public DebrisKind kind() {
        return kind;
    }

    /** Returns its state some seconds before the end of the last step. */
    FleetSnapshot.Piece snapshot(double secondsBack) {
        Vector3d earlier = position.fma(-secondsBack, velocity, new Vector3d());
        return new FleetSnapshot.Piece(kind, new Matrix4d().translation(earlier).rotate(orientation));
    }

    /** Moves it up or down with the surface after an edit of the waves. */
    void followWaveEdit(WaveField waves) {
        double before = water.height();
        water.reset(waves, position);
        position.y += inWater ? water.height() - before : 0;
    }

    /** Returns whether it should be removed. */
    boolean step(ShipEnvironment environment, double seconds) {
        velocity.y -= DeepWater.GRAVITY * seconds;
        environment
                .wind()
                .field()
                .at(position, windAcceleration)
                .mul(kind == DebrisKind.CANNONBALL ? 0 : WINDAGE * windAcceleration.length());
        velocity.fma(seconds, windAcceleration);
        lastFlow.set(water.velocity());
        water.update(environment.waves(), position.fma(seconds, velocity, new Vector3d()), seconds);
        double under = water.height() - position.y - seconds * velocity.y;
        double immersed = ShaderMath.saturate(0.5 + under / (2 * Math.max(0.25, kind.radius)));
        if (immersed > 0) {
            splashOnEntry(environment.particles());
            velocity.y += DeepWater.GRAVITY * seconds * immersed / kind.density;
            velocity.lerp(water.velocity(), Math.min(0.5, WATER_DRAG * seconds * Math.sqrt(immersed)));
            alignWithSurface(seconds);
        }
        inWater = under > (inWater ? -4 : -1) * Math.max(0.25, kind.radius);
        position.fma(seconds, velocity);
        orientation.integrate(seconds, spin.x, spin.y, spin.z).normalize();
        double ground = environment.bed().groundHeight(position.x, position.z) + kind.radius;
        if (position.y < ground) {
            position.y = ground;
            velocity.zero();
            alignWithSurface(seconds);
        }
        return kind == DebrisKind.CANNONBALL && (under > SUNK_DEPTH || position.y == ground);
    }

    private void splashOnEntry(ParticleSystem particles) {
        double speed = velocity.distance(water.velocity());
        if (!inWater && speed > MIN_SPLASH_SPEED) {
            particles.splash(position, water, 0.3, speed);
        }
    }

    /** The surface's normal points along gravity and the water's acceleration together. */
    private void alignWithSurface(double seconds) {
        Vector3d normal = RigidBody.clampLength(
                water.velocity().sub(lastFlow, new Vector3d()).div(seconds), 5);
        normal.y = DeepWater.GRAVITY;
        Vector3d up = orientation.transform(new Vector3d(0, 1, 0));
        Quaterniond level = new Quaterniond()
                .rotationTo(up, normal.mul(Math.signum(up.y) < 0 ? -1 : 1))
                .mul(orientation);
        orientation.slerp(level, 4 * seconds);
        spin.mul(1 - 3 * seconds);
    }
}

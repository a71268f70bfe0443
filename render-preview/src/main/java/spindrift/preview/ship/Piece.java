package spindrift.preview.ship;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.noise.Smooth;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.sea.Gauge;
import spindrift.preview.sea.Waves;
import spindrift.preview.splash.Splashes;

/** Something loose: a shot, a plank or a barrel. It is a point with one probe, and turns only for show. */
public final class Piece {
    public enum Kind {
        SHOT(0.2, 7),
        PLANK(0.12, 0.45),
        BARREL(0.46, 0.42);

        /** Half its thickness, m. */
        private final double radius;

        /** As a part of the water's. */
        private final double density;

        Kind(double radius, double density) {
            this.radius = radius;
            this.density = density;
        }
    }

    /** How soon a thing that floats takes on the water's velocity, per second. */
    private static final double WATER_DRAG = 7;

    /** The acceleration, m/s², that a wind of 1 m/s gives it: several times the real one, so that it shows. */
    private static final double WINDAGE = 0.008;

    private static final double SLOWEST_SPLASH = 2.5;

    /** It has sunk for good at this depth, m. */
    private static final double LOST = 4;

    final Vector3d position;
    final Vector3d velocity;

    /** The wind's force on each kilogram of it in the last step, N. */
    final Vector3d windPush = new Vector3d();

    private final Kind kind;
    private final Gauge water;
    private final Quaterniond orientation = new Quaterniond();
    private final Vector3d spin;
    private final Vector3d lastFlow = new Vector3d();
    private boolean inWater;

    Piece(Kind kind, Vector3dc position, Vector3dc velocity, Vector3dc spin, Waves waves) {
        this.kind = kind;
        this.position = new Vector3d(position);
        this.velocity = new Vector3d(velocity);
        this.spin = new Vector3d(spin);
        orientation.rotationY(10 * spin.y());
        water = new Gauge(0.3);
        water.place(waves, position);
    }

    public Kind kind() {
        return kind;
    }

    /** From its own frame to the world's, some seconds before the end of the last step. */
    public Matrix4d placement(double ago, Matrix4d dest) {
        return dest.translation(position.fma(-ago, velocity, new Vector3d())).rotate(orientation);
    }

    /** Follows an edit of the waves. */
    void carry(Waves waves) {
        double before = water.height();
        water.place(waves, position);
        position.y += inWater ? water.height() - before : 0;
    }

    /** Says whether it is gone. */
    boolean step(Elements elements, Splashes splashes, double seconds) {
        velocity.y -= DeepWater.GRAVITY * seconds;
        elements.air().field().at(position, windPush).mul(kind == Kind.SHOT ? 0 : WINDAGE * windPush.length());
        velocity.fma(seconds, windPush);
        lastFlow.set(water.flow());
        water.follow(elements.waves(), position.fma(seconds, velocity, new Vector3d()), seconds);
        double under = water.height() - position.y - seconds * velocity.y;
        double immersed = Smooth.saturate(0.5 + under / (2 * Math.max(0.25, kind.radius)));
        if (immersed > 0) {
            enter(splashes);
            velocity.y += DeepWater.GRAVITY * seconds * immersed / kind.density;
            velocity.lerp(water.flow(), Math.min(0.5, WATER_DRAG * seconds * Math.sqrt(immersed)));
            lieOnTheSurface(seconds);
        }
        inWater = under > (inWater ? -4 : -1) * Math.max(0.25, kind.radius);
        position.fma(seconds, velocity);
        orientation.integrate(seconds, spin.x, spin.y, spin.z).normalize();
        double ground = elements.bed().groundHeight(position.x, position.z) + kind.radius;
        if (position.y < ground) {
            position.y = ground;
            velocity.zero();
            lieOnTheSurface(seconds);
        }
        return kind == Kind.SHOT && (under > LOST || position.y == ground);
    }

    private void enter(Splashes splashes) {
        double speed = velocity.distance(water.flow());
        if (!inWater && speed > SLOWEST_SPLASH) {
            splashes.splash(position, water, 0.3, speed);
        }
    }

    /** A surface stands square to gravity and its own acceleration together. */
    private void lieOnTheSurface(double seconds) {
        Vector3d normal =
                RigidBody.limit(water.flow().sub(lastFlow, new Vector3d()).div(seconds), 5);
        normal.y = DeepWater.GRAVITY;
        Vector3d up = orientation.transform(new Vector3d(0, 1, 0));
        Quaterniond level = new Quaterniond()
                .rotationTo(up, normal.mul(Math.signum(up.y) < 0 ? -1 : 1))
                .mul(orientation);
        orientation.slerp(level, 4 * seconds);
        spin.mul(1 - 3 * seconds);
    }
}

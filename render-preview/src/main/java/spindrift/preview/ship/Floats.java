package spindrift.preview.ship;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.sea.Gauge;
import spindrift.preview.sea.Waves;

/** A ship's buoyancy spheres in the water. */
final class Floats {
    /** The steepest slope that a ship is pushed down; beyond it a wave breaks. */
    private static final double STEEPEST = 0.45;

    private final RigidBody body;
    private final List<Ball> balls;

    /** The share of a sphere's lift that is added for each m/s at which it sinks. */
    private final double damping;

    /** The spheres lie too near the centre line to damp a roll as a keel does. In N·m for each rad/s. */
    private final double rollDamping;

    private final Vector3d slope = new Vector3d();
    private final Vector3d flow = new Vector3d();
    private final Vector3d arm = new Vector3d();
    private final Vector3d scratch = new Vector3d();

    private record Ball(Loading.Sphere sphere, Gauge water, Force lift) {}

    Floats(Loading loading, RigidBody body) {
        this.body = body;
        balls = loading.spheres().stream()
                .map(sphere ->
                        new Ball(sphere, new Gauge(sphere.radius()), new Force(Force.Cause.BUOYANCY, sphere.centre())))
                .toList();
        double period = loading.floats() ? Math.max(0.5, loading.heavePeriod()) : 3;
        damping = 2 * loading.damping() * (2 * Math.PI / period) / DeepWater.GRAVITY;
        double rollPeriod =
                loading.metacentricHeight() > 0 ? Math.max(1, loading.rollPeriod()) : Double.POSITIVE_INFINITY;
        rollDamping = 1.6 * loading.damping() * (2 * Math.PI / rollPeriod) * body.inertia.z();
    }

    Stream<Force> forces() {
        return balls.stream().map(Ball::lift);
    }

    /** The mean velocity of the water around the ship. */
    Vector3dc flow() {
        return flow;
    }

    void place(Waves waves) {
        balls.forEach(ball -> ball.water.place(waves, body.placeOf(ball.sphere.centre(), scratch)));
    }

    /** Reads the water as it will be when the step is over. */
    void sense(Waves waves, double seconds) {
        flow.zero();
        for (Ball ball : balls) {
            body.velocityAt(body.armTo(ball.sphere.centre(), arm), scratch)
                    .mul(seconds)
                    .add(arm)
                    .add(body.pose.position);
            ball.water.follow(waves, scratch, seconds);
            flow.fma(1.0 / balls.size(), ball.water.flow());
        }
        fitSlope();
    }

    /** The plane that best fits the water at the spheres, along the ship and across it. */
    private void fitSlope() {
        double level = 0;
        double middle = 0;
        for (Ball ball : balls) {
            level += ball.water.height() / balls.size();
            middle += ball.sphere.centre().z() / balls.size();
        }
        slope.zero();
        scratch.set(1e-6);
        for (Ball ball : balls) {
            ball.sphere.centre().sub(0, ball.sphere.centre().y(), middle, arm);
            slope.fma(ball.water.height() - level, arm);
            scratch.fma(arm, arm);
        }
        RigidBody.limit(slope.div(scratch).rotateY(-body.pose.heading()), STEEPEST);
    }

    /** Pushes the body, some seconds before the step is over. Pressure acts across the surface, so a ship slides down a wave. */
    void push(double secondsLeft) {
        for (Ball ball : balls) {
            body.armTo(ball.sphere.centre(), arm);
            double over = ball.water.height() - secondsLeft * ball.water.rise() - body.pose.position.y - arm.y;
            double weight = Loading.SEA_WATER_DENSITY * DeepWater.GRAVITY * ball.sphere.immersed(over);
            double sinking = ball.water.rise() - body.velocityAt(arm, scratch).y;
            // Water can slow a rising sphere, but cannot pull it down.
            body.push(
                    ball.lift
                            .newtons
                            .set(-slope.x, Math.max(0, 1 + damping * sinking), -slope.z)
                            .mul(weight),
                    arm);
        }
        body.pose.orientation.transform(arm.set(0, 0, 1));
        body.twist(arm.mul(-rollDamping * body.spin.dot(arm)));
    }

    /** The mass of the water that the spheres displace, kg. */
    double displacedMass() {
        return Loading.SEA_WATER_DENSITY
                * balls.stream()
                        .mapToDouble(ball -> ball.sphere.immersed(
                                ball.water.height() - body.placeOf(ball.sphere.centre(), scratch).y))
                        .sum();
    }

    /** The gauge nearest to a point in the ship's frame. */
    Gauge nearest(Vector3dc local) {
        return Collections.min(
                        balls,
                        Comparator.comparingDouble(ball -> ball.sphere.centre().distance(local)))
                .water;
    }
}

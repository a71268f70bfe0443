package spindrift.simulation.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.hull.HullDimensions;

/** Applies the contact and friction forces that keep a hull out of the sea bed and the land. */
final class GroundContact {
    /** The natural frequency of a hull on one point of the ground, rad/s. */
    private static final double STIFFNESS = 7;

    private static final double FRICTION = 0.8;

    /** Below this speed, m/s, friction fades, or a ship at rest would jitter. */
    private static final double FRICTION_FADE_SPEED = 0.15;

    private final RigidBody body;
    private final double draught;
    private final List<Vector3dc> points = new ArrayList<>();
    private final Vector3d arm = new Vector3d();
    private final Vector3d motion = new Vector3d();
    private final Vector3d force = new Vector3d();
    private boolean aground;

    GroundContact(HullDimensions dimensions, RigidBody body) {
        this.body = body;
        draught = dimensions.draught();
        points.addAll(keel(dimensions));
        points.add(dimensions.waterline(1, 0).add(0, dimensions.freeboard() / 2, 0));
        for (double station : new double[] {0.25, 0.72}) {
            for (int side : new int[] {-1, 1}) {
                points.add(dimensions.waterline(station, 0.8 * side).sub(0, 0.6 * draught, 0));
                points.add(dimensions.waterline(station, side).add(0, dimensions.freeboard(), 0));
            }
        }
    }

    /** Returns the points of the keel that are tested against the ground. */
    static List<Vector3d> keel(HullDimensions dimensions) {
        return DoubleStream.of(0.04, 0.5, 0.92)
                .mapToObj(station -> dimensions.waterline(station, 0).sub(0, dimensions.draught(), 0))
                .toList();
    }

    boolean isAground() {
        return aground;
    }

    /** Returns how far the ship must rise to be clear of the ground, m. */
    double penetration(SeaBed bed) {
        double deepest = 0;
        for (Vector3dc point : points) {
            body.toWorld(point, arm);
            deepest = Math.max(deepest, bed.groundHeight(arm.x, arm.z) - arm.y);
        }
        return deepest;
    }

    void applyForces(SeaBed bed) {
        aground = false;
        for (Vector3dc point : points) {
            body.armTo(point, arm);
            double x = body.pose.position.x + arm.x;
            double z = body.pose.position.z + arm.z;
            double ground = bed.groundHeight(x, z);
            double under = ground - body.pose.position.y - arm.y;
            if (under > 0) {
                aground = true;
                force.set(ground - bed.groundHeight(x + 1, z), 1, ground - bed.groundHeight(x, z + 1))
                        .normalize();
                applyContactForce(Math.min(draught, under * force.y));
            }
        }
    }

    /** Expects the ground's normal in {@link #force}. */
    private void applyContactForce(double depth) {
        double leaving = body.velocityAt(arm, motion).dot(force);
        double support = body.mass
                / 4
                * Math.max(0, STIFFNESS * (STIFFNESS * depth - 2 * leaving * Math.min(1, 10 * depth / draught)));
        double sliding = motion.fma(-leaving, force).length();
        double grip = Math.min(FRICTION * support / (sliding + FRICTION_FADE_SPEED), 8 * body.mass);
        body.addForce(force.mul(support).fma(-grip, motion), arm);
    }
}

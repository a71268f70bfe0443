package spindrift.simulation.ship;

import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.ship.hull.HullDimensions;

/** Resolves collisions between ships. Seen from above, each is a capsule from bow to stern, as wide as its beam. */
final class ShipCollisions {
    /** Ships that were placed inside one another move apart by this much per step, m. */
    private static final double MAX_SEPARATION_STEP = 0.15;

    private ShipCollisions() {}

    static void resolve(List<ShipBody> shipBodies) {
        for (int i = 0; i < shipBodies.size(); i++) {
            for (int j = 0; j < i; j++) {
                ShipBody first = shipBodies.get(i);
                ShipBody second = shipBodies.get(j);
                double reach =
                        (first.dimensions().length() + second.dimensions().length()) / 2;
                if (first.body.pose.position.distanceSquared(second.body.pose.position) < reach * reach) {
                    resolve(first, second);
                }
            }
        }
    }

    private static void resolve(ShipBody first, ShipBody second) {
        Vector3d here = new Vector3d();
        Vector3d there = new Vector3d();
        double overlap = overlap(
                first.dimensions(),
                local -> first.body.toWorld(local, new Vector3d()),
                second.dimensions(),
                local -> second.body.toWorld(local, new Vector3d()),
                here,
                there);
        if (overlap <= 0) {
            return;
        }
        // Centre lines that cross have no normal between them, and neither do equal positions.
        Vector3d normal = here.distance(there) > 1e-3
                ? here.sub(there, new Vector3d())
                : first.body
                        .pose
                        .position
                        .sub(second.body.pose.position, new Vector3d())
                        .add(1e-3, 0, 2e-3);
        normal.mul(1, 0, 1).normalize();
        Contact near = Contact.of(first.body, here, normal);
        Contact far = Contact.of(second.body, there, normal);
        double inverseMass = near.inverseMass() + far.inverseMass();
        double impulse = Math.max(0, far.speed() - near.speed()) / inverseMass;
        double separation = Math.min(overlap, MAX_SEPARATION_STEP) / (1 / near.body.mass + 1 / far.body.mass);
        near.applyImpulse(impulse, separation);
        far.applyImpulse(-impulse, -separation);
    }

    /**
     * Returns how far two hulls overlap, m, and writes the nearest points of their centre lines. Each hull comes with
     * its transform to the world.
     */
    static double overlap(
            HullDimensions first,
            UnaryOperator<Vector3dc> placeFirst,
            HullDimensions second,
            UnaryOperator<Vector3dc> placeSecond,
            Vector3d here,
            Vector3d there) {
        Vector3dc[] ends = {
            placeFirst.apply(end(first, 1)),
            placeFirst.apply(end(first, -1)),
            placeSecond.apply(end(second, 1)),
            placeSecond.apply(end(second, -1))
        };
        double gap = Math.sqrt(Intersectiond.findClosestPointsLineSegments(
                ends[0].x(),
                0,
                ends[0].z(),
                ends[1].x(),
                0,
                ends[1].z(),
                ends[2].x(),
                0,
                ends[2].z(),
                ends[3].x(),
                0,
                ends[3].z(),
                here,
                there));
        return (first.beam() + second.beam()) / 2 - gap;
    }

    private static Vector3d end(HullDimensions dimensions, int sign) {
        return new Vector3d(0, 0, sign * Math.max(0.01, dimensions.length() - dimensions.beam()) / 2);
    }

    /** {@code lever} is the torque about the vertical of a unit force along the normal. */
    private record Contact(RigidBody body, Vector3dc normal, double lever) {
        static Contact of(RigidBody body, Vector3dc point, Vector3dc normal) {
            return new Contact(
                    body, normal, point.sub(body.pose.position, new Vector3d()).cross(normal).y);
        }

        double speed() {
            return body.velocity.dot(normal) + body.angularVelocity.y * lever;
        }

        /** Returns the speed that it gains from a unit impulse. */
        double inverseMass() {
            return 1 / body.mass + lever * lever / body.inertia.y();
        }

        void applyImpulse(double impulse, double separation) {
            body.velocity.fma(impulse / body.mass, normal);
            body.angularVelocity.y += impulse * lever / body.inertia.y();
            body.pose.position.fma(separation / body.mass, normal);
        }
    }
}

package spindrift.simulation.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Handling;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.WaterSampler;
import spindrift.simulation.ship.hull.HullDimensions;

/** Applies the water's drag and lift at sample points along the sides and the keel. */
final class HullDrag {
    private static final int SIDE_POINTS = 5;

    /** The coefficient of skin friction, with an allowance for weed and rough planks. */
    static final double FRICTION = 0.005;

    /** The pressure coefficients of a side that meets the water squarely, and of the keel. */
    static final double SIDE_PRESSURE = 1.1;

    static final double KEEL_PRESSURE = 1.6;

    /**
     * The wave-making resistance at hull speed, as a fraction of the ship's weight. It rises with the speed's fourth
     * power.
     */
    static final double WAVE_MAKING = 0.02;

    private final RigidBody body;
    private final HullDimensions dimensions;
    private final BuoyancyForces buoyancy;
    private final double forwardDrag;
    private final double sideDrag;
    private final List<Point> points = new ArrayList<>();
    private final Vector3d arm = new Vector3d();
    private final Vector3d motion = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d ahead = new Vector3d();
    private final Vector3d abeam = new Vector3d();

    /** A {@code foil} is wet on both sides, and lifts as a wing does. */
    private record Point(AppliedForce force, Vector3dc normal, double area, boolean foil, WaterSampler water) {
        /**
         * Takes the cosine of the angle between the motion and the normal. A side that moves away from the water has no
         * pressure.
         */
        double coefficient(double cosine) {
            return foil ? KEEL_PRESSURE * cosine : SIDE_PRESSURE * Math.pow(Math.max(0, cosine), 3);
        }
    }

    HullDrag(HullDimensions dimensions, Handling handling, RigidBody body, BuoyancyForces buoyancy) {
        forwardDrag = handling.get(Handling.FORWARD_DRAG);
        sideDrag = handling.get(Handling.SIDE_DRAG);
        this.dimensions = dimensions;
        this.body = body;
        this.buoyancy = buoyancy;
        double profile = dimensions.length() * dimensions.draught();
        for (int i = 0; i < SIDE_POINTS; i++) {
            double station = (i + 0.5) / SIDE_POINTS;
            for (int side : new int[] {-1, 1}) {
                add(
                        dimensions.waterline(station, 0.9 * side).sub(0, 0.3 * dimensions.draught(), 0),
                        dimensions.outward(station, side),
                        profile / SIDE_POINTS,
                        false);
            }
        }
        // More of the keel's area lies aft, which keeps the ship on its heading.
        add(
                dimensions.waterline(0.78, 0).sub(0, 0.6 * dimensions.draught(), 0),
                new Vector3d(1, 0, 0),
                0.26 * profile,
                true);
        add(
                dimensions.waterline(0.18, 0).sub(0, 0.6 * dimensions.draught(), 0),
                new Vector3d(1, 0, 0),
                0.34 * profile,
                true);
    }

    private void add(Vector3dc position, Vector3dc outward, double area, boolean foil) {
        points.add(new Point(
                new AppliedForce(ForceKind.DRAG, position), outward, area, foil, buoyancy.nearestSampler(position)));
    }

    Stream<AppliedForce> forces() {
        return points.stream().map(Point::force);
    }

    List<ShipCoefficients.DragPoint> dragPoints() {
        return points.stream()
                .map(point -> new ShipCoefficients.DragPoint(
                        point.force.point(), point.normal, point.area, point.foil, buoyancy.sphereIndex(point.water)))
                .toList();
    }

    void applyForces(double seconds) {
        body.pose.orientation.transform(ahead.set(0, 0, -1));
        body.pose.orientation.transform(abeam.set(1, 0, 0));
        for (Point point : points) {
            body.armTo(point.force.point(), arm);
            double wet = ShaderMath.saturate(
                    0.7 + (point.water.height() - body.pose.position.y - arm.y) / dimensions.draught());
            double speed =
                    body.velocityAt(arm, motion).sub(point.water.velocity()).length() + 1e-9;
            body.pose.orientation.transform(point.normal, normal);
            double pressure = 0.5 * Hydrostatics.SEA_WATER_DENSITY * speed * speed * point.area * wet;
            Vector3d newtons =
                    normal.mul(-pressure * point.coefficient(normal.dot(motion) / speed), point.force.newtons);
            newtons.fma(-pressure * FRICTION / speed, motion);
            newtons.fma((forwardDrag - 1) * newtons.dot(ahead), ahead).fma((sideDrag - 1) * newtons.dot(abeam), abeam);
            // Drag can stop a light hull within a step, but must not throw it back.
            body.addForce(RigidBody.clampLength(newtons, 0.05 * body.mass * speed / seconds), arm);
        }
        double speedRatio =
                body.velocity.sub(buoyancy.waterVelocity(), motion).dot(body.forward(normal)) / dimensions.hullSpeed();
        double resistance =
                Math.min(0.3, forwardDrag * WAVE_MAKING * Math.pow(speedRatio, 4)) * body.mass * DeepWater.GRAVITY;
        body.addForce(normal.mul(-Math.copySign(resistance, speedRatio)), arm.zero());
    }

    /** Returns the speed, m/s, at which the drag in a calm equals a driving force, N. */
    double steadySpeed(double drive) {
        double squared = 0;
        for (Point point : points) {
            double cosine = -point.normal.z();
            squared +=
                    0.5 * Hydrostatics.SEA_WATER_DENSITY * point.area * (FRICTION + cosine * point.coefficient(cosine));
        }
        double fourth = WAVE_MAKING * body.mass * DeepWater.GRAVITY / Math.pow(dimensions.hullSpeed(), 4);
        return Math.sqrt((Math.sqrt(squared * squared + 4 * fourth * drive / forwardDrag) - squared) / (2 * fourth));
    }
}

package spindrift.renderer.camera;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.ShipState;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.world.World;

/** Where things were in one picture, so that a pointer can pick them. A point of the picture has its edges at ±1, with y up. */
public record ScenePicker(CameraPose cameraPose, double aspect, List<PickableShip> ships) {
    /** The radius of the ring that turns a ship, in its lengths. */
    public static final double RING_LENGTHS = 0.8;

    /** How near the ring a pointer must be, in halves of the picture's height. */
    private static final double GRAB_RADIUS = 0.05;

    private static final int RING_POINTS = 720;

    /** Beyond this distance, m, the pointer counts as on the horizon. */
    private static final double MAX_DISTANCE = 20_000;

    /** A ship; {@code placement} goes from its frame to the world's. */
    public record PickableShip(Matrix4dc placement, Hydrostatics hydrostatics, ShipState state) {}

    public static ScenePicker of(World world, Camera camera, double aspect) {

        return new ScenePicker(
                CameraPose.of(camera, world),
                aspect,
                world.fleet().ships().stream()
                        .map(shipBody ->
                                new PickableShip(world.placement(shipBody), shipBody.hydrostatics(), shipBody.state()))
                        .toList());
    }

    public Optional<PickableShip> ship(int index) {
        return index >= 0 && index < ships.size() ? Optional.of(ships.get(index)) : Optional.empty();
    }

    /** Returns the nearest ship whose hull or sails are at a point, or −1. */
    public int shipAt(Vector2dc point) {
        int found = -1;
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i < ships.size(); i++) {
            HullDimensions dimensions = ships.get(i).hydrostatics.dimensions();
            Matrix4d toShip = ships.get(i).placement.invertAffine(new Matrix4d());
            Vector3d from = toShip.transformPosition(cameraPose.position(), new Vector3d());
            Vector3d boundsMin =
                    new Vector3d(-0.55 * dimensions.beam(), -0.2 * dimensions.draught(), -0.53 * dimensions.length());
            Vector3d boundsMax = new Vector3d(-boundsMin.x, 0.75 * dimensions.length(), -boundsMin.z);
            Vector2d span = new Vector2d();
            // From its own deck, a ship would be all that there is to pick.
            if (Intersectiond.intersectRayAab(from, toShip.transformDirection(ray(point)), boundsMin, boundsMax, span)
                    && span.x > 0
                    && span.x < nearest) {
                nearest = span.x;
                found = i;
            }
        }
        return found;
    }

    public boolean isOnRing(PickableShip ship, Vector2dc point) {
        return isOnCircle(
                ship.state.position(),
                RING_LENGTHS * ship.hydrostatics.dimensions().length(),
                point);
    }

    /** Returns whether a point of the picture is on a horizontal circle. */
    public boolean isOnCircle(Vector3dc centre, double radius, Vector2dc point) {
        Vector3d ray = ray(point);
        return IntStream.range(0, RING_POINTS)
                .mapToObj(i -> new Vector3d(radius, 0, 0)
                        .rotateY(2 * Math.PI * i / RING_POINTS)
                        .add(centre)
                        .sub(cameraPose.position()))
                .anyMatch(towards -> towards.angle(ray) < GRAB_RADIUS * Math.tan(cameraPose.fieldOfView() / 2));
    }

    /** Returns where the ray through a point meets a horizontal plane. */
    public Optional<Vector3d> intersectLevel(Vector2dc point, double level) {
        Vector3d ray = ray(point);
        double range = (level - cameraPose.position().y()) / ray.y;
        return range > 0 && range < MAX_DISTANCE
                ? Optional.of(ray.mul(range).add(cameraPose.position()))
                : Optional.empty();
    }

    /** Returns the point of the picture at which a position appears. */
    public Vector2d toScreen(Vector3dc position) {
        Vector3d inView =
                cameraPose.orientation().transformInverse(position.sub(cameraPose.position(), new Vector3d()));
        return new Vector2d(inView.x / aspect, inView.y).div(-inView.z * Math.tan(cameraPose.fieldOfView() / 2));
    }

    Vector3d ray(Vector2dc point) {
        double half = Math.tan(cameraPose.fieldOfView() / 2);
        return cameraPose
                .orientation()
                .transform(new Vector3d(point.x() * half * aspect, point.y() * half, -1))
                .normalize();
    }
}

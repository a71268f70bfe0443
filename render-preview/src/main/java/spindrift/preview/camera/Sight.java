package spindrift.preview.camera;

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
import spindrift.preview.hull.Design;
import spindrift.preview.ship.Fleet;
import spindrift.preview.ship.Loading;
import spindrift.preview.ship.Motion;
import spindrift.preview.world.World;

/** Where things were in one picture, so that a pointer can pick them. A point of the picture has its edges at ±1, with y up. */
public record Sight(Eye eye, double aspect, List<Seen> ships) {
    /** The radius of the ring that turns a ship, in its lengths. */
    public static final double RING_LENGTHS = 0.8;

    /** How near the ring a pointer must be, in halves of the picture's height. */
    private static final double GRAB = 0.05;

    private static final int RING_POINTS = 720;

    /** Further than this, m, a pointer is on the horizon. */
    private static final double FURTHEST = 20_000;

    /** A ship; {@code placement} goes from its frame to the world's. */
    public record Seen(Matrix4dc placement, Loading loading, Motion motion) {}

    public static Sight of(World world, Camera camera, double aspect) {
        Fleet fleet = world.fleet();
        return new Sight(
                Eye.of(camera, world),
                aspect,
                fleet.vessels().stream()
                        .map(vessel ->
                                new Seen(fleet.placement(vessel, new Matrix4d()), vessel.loading(), vessel.motion()))
                        .toList());
    }

    public Optional<Seen> ship(int index) {
        return index >= 0 && index < ships.size() ? Optional.of(ships.get(index)) : Optional.empty();
    }

    /** The nearest ship whose hull or sails are at a point, or −1. */
    public int shipAt(Vector2dc point) {
        int found = -1;
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i < ships.size(); i++) {
            Design design = ships.get(i).loading.design();
            Matrix4d toShip = ships.get(i).placement.invertAffine(new Matrix4d());
            Vector3d from = toShip.transformPosition(eye.position(), new Vector3d());
            Vector3d least = new Vector3d(-0.55 * design.beam(), -0.2 * design.draught(), -0.53 * design.length());
            Vector3d greatest = new Vector3d(-least.x, 0.75 * design.length(), -least.z);
            Vector2d span = new Vector2d();
            // From its own deck, a ship would be all that there is to pick.
            if (Intersectiond.intersectRayAab(from, toShip.transformDirection(ray(point)), least, greatest, span)
                    && span.x > 0
                    && span.x < nearest) {
                nearest = span.x;
                found = i;
            }
        }
        return found;
    }

    public boolean isOnRing(Seen ship, Vector2dc point) {
        return isOnCircle(
                ship.motion.position(), RING_LENGTHS * ship.loading.design().length(), point);
    }

    /** The circle is level. */
    public boolean isOnCircle(Vector3dc centre, double radius, Vector2dc point) {
        Vector3d ray = ray(point);
        return IntStream.range(0, RING_POINTS)
                .mapToObj(i -> new Vector3d(radius, 0, 0)
                        .rotateY(2 * Math.PI * i / RING_POINTS)
                        .add(centre)
                        .sub(eye.position()))
                .anyMatch(towards -> towards.angle(ray) < GRAB * Math.tan(eye.fieldOfView() / 2));
    }

    /** Where the ray through a point meets a level plane. */
    public Optional<Vector3d> placeAt(Vector2dc point, double level) {
        Vector3d ray = ray(point);
        double range = (level - eye.position().y()) / ray.y;
        return range > 0 && range < FURTHEST ? Optional.of(ray.mul(range).add(eye.position())) : Optional.empty();
    }

    /** The point at which a place shows. */
    public Vector2d pointOf(Vector3dc place) {
        Vector3d seen = eye.orientation().transformInverse(place.sub(eye.position(), new Vector3d()));
        return new Vector2d(seen.x / aspect, seen.y).div(-seen.z * Math.tan(eye.fieldOfView() / 2));
    }

    private Vector3d ray(Vector2dc point) {
        double half = Math.tan(eye.fieldOfView() / 2);
        return eye.orientation()
                .transform(new Vector3d(point.x() * half * aspect, point.y() * half, -1))
                .normalize();
    }
}

package spindrift.renderer.camera;

import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Hull;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.coast.ShorePoint;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.ship.ShipBody;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.world.World;

/**
 * A camera's position and orientation in a world.
 *
 * @param orientation from the camera's frame, which looks along −Z, to the world's
 * @param fieldOfView from the top of the picture to the bottom, in radians
 * @param focus the point that is looked at
 * @param detailRadius the distance around that point within which detail shows, m
 * @param waterLevel the height of the surface at the lens, m; it is empty for a camera that keeps clear of the water
 */
public record CameraPose(
        Vector3dc position,
        Quaterniondc orientation,
        double fieldOfView,
        Vector3dc focus,
        double detailRadius,
        OptionalDouble waterLevel) {
    private static final double DECK_FIELD_OF_VIEW = 56;

    /** How far out from the waterline the shore camera looks. */
    private static final double OFFSHORE_METRES = 22;

    /** Over these significant heights, m, a camera near the water sinks, so that the crests rise against the sky. */
    private static final Range HEAVY_SEA_HEIGHTS = new Range(3, 10);

    private static final double HEAVY_SEA_DROP_METRES = 5.5;

    /** The ship for which the views' distances are given; they scale with the lead ship. */
    private static final HullDimensions REFERENCE_SHIP = HullDimensions.of(Hull.BRIG);

    /** Creates the pose of a camera that keeps clear of the water. */
    public CameraPose(
            Vector3dc position, Quaterniondc orientation, double fieldOfView, Vector3dc focus, double detailRadius) {
        this(position, orientation, fieldOfView, focus, detailRadius, OptionalDouble.empty());
    }

    /** Returns the distance to the near plane, m. It grows with height, which leaves more depth precision for the rest. */
    public double nearDistance() {
        return (waterLevel.isPresent() ? SubmersibleCamera.LENS_METRES : 0.2) + 0.004 * Math.abs(position.y());
    }

    public static CameraPose of(Camera camera, World world) {
        CameraPose pose = ignoringWater(camera, world);
        if (camera.mode().isSubmersible()) {
            return SubmersibleCamera.place(camera.mode(), pose, world);
        }
        Vector3d position = new Vector3d(pose.position);
        if (camera.mode() == CameraMode.ORBIT || camera.mode() == CameraMode.CHASE) {
            position.y -= HEAVY_SEA_DROP_METRES
                    * ShaderMath.saturate(
                            HEAVY_SEA_HEIGHTS.inverseLerp(world.seaState().height()));
        }
        position.y = heightAboveWater(position, world);
        return new CameraPose(position, pose.orientation, pose.fieldOfView, pose.focus, pose.detailRadius);
    }

    /** Returns the pose before a wave or a hill has lifted it, which depends on the ships alone. */
    static CameraPose ignoringWater(Camera camera, World world) {
        Optional<ShipBody> lead = camera.mode() == CameraMode.FIXED
                ? Optional.empty()
                : world.fleet().leadShip();
        HullDimensions dimensions = lead.map(ShipBody::dimensions).orElse(REFERENCE_SHIP);
        Matrix4d ship = lead.map(shipBody -> world.placement(shipBody)).orElseGet(Matrix4d::new);
        Matrix4d frame = camera.mode() == CameraMode.DECK
                ? onDeck(camera, ship, dimensions)
                : orbiting(camera, anchor(camera, world, lead, ship.m31()), dimensions);

        Vector3d position = frame.getTranslation(new Vector3d());
        double distance = camera.mode() == CameraMode.DECK ? 0.4 * dimensions.length() : distance(camera, dimensions);
        Vector3d focus = frame.transformPosition(new Vector3d(0, 0, -distance));
        double degrees =
                switch (camera.mode()) {
                    case DECK -> DECK_FIELD_OF_VIEW * camera.distance();
                    case UNDERWATER, WATERLINE -> Camera.SUBMERSIBLE_FIELD_OF_VIEW;
                    default -> Camera.FIELD_OF_VIEW;
                };
        return new CameraPose(
                position,
                frame.getNormalizedRotation(new Quaterniond()),
                Math.toRadians(degrees),
                focus,
                Math.max(0.8 * distance, dimensions.length()));
    }

    /** Returns the frame that the camera orbits. {@code heave} is the height of the lead ship's waterline, m. */
    private static Matrix4d anchor(Camera camera, World world, Optional<ShipBody> lead, double heave) {
        if (camera.mode() == CameraMode.FIXED) {
            double ground = world.assets().bed().groundHeight(camera.panX(), camera.panZ());
            return new Matrix4d().translation(0, Math.max(0, ground), 0);
        }
        Optional<ShorePoint> shore = world.assets().coast().flatMap(LoadedCoast::shorePoint);
        if (camera.mode() == CameraMode.SHORE && shore.isPresent()) {
            return new Matrix4d()
                    .translation(shore.get().x(), 0, shore.get().z())
                    .rotateY(-Math.toRadians(shore.get().inland()))
                    .translate(0, 0, OFFSHORE_METRES);
        }
        return lead.map(shipBody -> following(shipBody, camera.mode() == CameraMode.CHASE, world, heave))
                .orElseGet(Matrix4d::new);
    }

    private static Matrix4d following(ShipBody ship, boolean chasing, World world, double heave) {
        double lag = world.lag();
        // A ship that is small beside the waves would leave the picture if the camera did not rise and fall with it.
        double heaveFollow = chasing
                ? 0.8
                : Math.min(1, world.seaState().height() / ship.dimensions().length());
        return new Matrix4d()
                .translation(ship.smoothedPath().position(lag).add(0, heaveFollow * heave, 0))
                .rotateY(chasing ? -ship.smoothedPath().heading(lag) : 0);
    }

    private static Matrix4d onDeck(Camera camera, Matrix4d ship, HullDimensions dimensions) {
        double height = 1.25 * dimensions.freeboard() + 1.5;
        ship.translate(-0.24 * dimensions.beam(), height, 0.455 * dimensions.length());
        // A sailor keeps the head more level than the deck.
        return applyView(camera, ship.rotateZ(-0.6 * Math.asin(Math.max(-1, Math.min(1, ship.m01())))));
    }

    private static double distance(Camera camera, HullDimensions dimensions) {
        boolean close = camera.mode() == CameraMode.ORBIT
                || camera.mode() == CameraMode.CHASE
                || camera.mode().isSubmersible();
        double size = dimensions.length() / REFERENCE_SHIP.length();
        // A small ship is tall for its length.
        return camera.distance() * (close ? Math.max(size, Math.pow(size, 0.75)) : 1);
    }

    private static Matrix4d orbiting(Camera camera, Matrix4d anchor, HullDimensions dimensions) {
        double distance = distance(camera, dimensions);
        if (camera.mode().isSubmersible()) {
            return SubmersibleCamera.orbiting(camera, anchor, distance);
        }
        // As the camera comes close, its focus drops from the rigging to the water.
        double focusHeight = Math.min(0.075 * distance, 0.25 * dimensions.length());
        return applyView(camera, anchor.translate(0, focusHeight, 0)).translate(0, 0, distance);
    }

    private static Matrix4d applyView(Camera camera, Matrix4d frame) {
        return frame.translate(camera.panX(), 0, camera.panZ())
                .rotateY(-Math.toRadians(camera.bearing()))
                .rotateX(Math.toRadians(camera.pitch()));
    }

    /** Returns the camera's height, smoothly raised above any wave or hill that would cover it. */
    private static double heightAboveWater(Vector3dc position, World world) {
        double clearance = 0.6 + 0.06 * world.seaState().height();
        double water = world.surface().waves().height(position.x(), position.z());
        double ground = world.assets()
                .coast()
                .map(land -> land.shore().terrain().height(position.x(), position.z()) + 1)
                .orElse(water);
        double minHeight = Math.max(water, ground) + clearance;
        double overlap = Math.max(0, 1 - Math.abs(position.y() - minHeight) / clearance);
        return Math.max(position.y(), minHeight) + overlap * overlap * clearance / 4;
    }
}

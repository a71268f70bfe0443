package spindrift.renderer.camera;

import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.world.World;

/** Places the cameras that may go under water. */
final class SubmersibleCamera {
    /** The distance to the near plane, which acts as the glass of a housing. Ripples cross one that is this large. */
    static final double LENS_METRES = 0.9;

    /** How high above the sea bed the camera stays, which keeps the corners of the lens out of it. */
    private static final double BED_CLEARANCE_METRES = 1.5;

    /** The camera under water rises and falls with the mean height of a ring of this radius, and so not with the chop. */
    private static final double SWELL_RADIUS_METRES = 5;

    private static final int SWELL_POINTS = 6;

    private SubmersibleCamera() {}

    /** Returns the camera's frame in a flat sea. At the waterline, it tilts where it is. */
    static Matrix4d orbiting(Camera camera, Matrix4d anchor, double distance) {
        Matrix4d frame =
                anchor.m31(0).translate(camera.panX(), 0, camera.panZ()).rotateY(-Math.toRadians(camera.bearing()));
        double pitch = Math.toRadians(camera.pitch());
        return camera.mode() == CameraMode.WATERLINE
                ? frame.translate(0, 0, distance).rotateX(pitch)
                : frame.rotateX(pitch).translate(0, 0, distance);
    }

    /** Moves a pose in a flat sea up and down with the waves, and keeps it above the bed. */
    static CameraPose place(CameraMode mode, CameraPose flat, World world) {
        Vector3d position = new Vector3d(flat.position());
        Vector3d lens =
                flat.orientation().transform(new Vector3d(0, 0, -LENS_METRES)).add(position);
        double waterLevel = world.surface().waves().height(lens.x, lens.z);
        position.y += mode == CameraMode.WATERLINE ? waterLevel : swellHeight(position, world);
        double bed = world.assets()
                .coast()
                .map(land -> land.shore().terrain().height(position.x, position.z))
                .orElse(Double.NEGATIVE_INFINITY);
        position.y = Math.max(position.y, bed + BED_CLEARANCE_METRES);
        return new CameraPose(
                position,
                flat.orientation(),
                flat.fieldOfView(),
                flat.focus(),
                flat.detailRadius(),
                OptionalDouble.of(waterLevel));
    }

    private static double swellHeight(Vector3dc position, World world) {
        return IntStream.range(0, SWELL_POINTS)
                .mapToObj(i -> new Vector3d(SWELL_RADIUS_METRES, 0, 0)
                        .rotateY(2 * Math.PI * i / SWELL_POINTS)
                        .add(position))
                .mapToDouble(point -> world.surface().waves().height(point.x, point.z))
                .average()
                .orElseThrow();
    }
}

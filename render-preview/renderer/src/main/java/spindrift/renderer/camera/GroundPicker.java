package spindrift.renderer.camera;

import java.util.Optional;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Pair;
import spindrift.simulation.coast.Terrain;

/** Finds places on what is seen of a coast: its land, and the sea where the ground is lower. */
public record GroundPicker(Terrain terrain) {
    /** Each step along a ray is this much longer than the one before. */
    private static final double STEP_GROWTH = 1.005;

    private static final double MAX_DISTANCE = 20_000;

    /** Returns the point of the land or the sea at a horizontal position. */
    public Vector3d surfaceAt(double x, double z) {
        return new Vector3d(x, Math.max(0, terrain.height(x, z)), z);
    }

    public Vector3d surfaceAt(Pair position) {
        return surfaceAt(position.first(), position.second());
    }

    /** Returns where the ray through a point of the picture first meets the land or the sea. */
    public Optional<Vector3d> intersect(ScenePicker picker, Vector2dc point) {
        Vector3dc ray = picker.ray(point);
        Vector3d before = new Vector3d(picker.cameraPose().position());
        for (double distance = 1; distance < MAX_DISTANCE; distance *= STEP_GROWTH) {
            Vector3d after = picker.cameraPose().position().fma(distance, ray, new Vector3d());
            if (clearance(before) > 0 && clearance(after) <= 0) {
                return Optional.of(before.lerp(after, clearance(before) / (clearance(before) - clearance(after))));
            }
            before = after;
        }
        return Optional.empty();
    }

    private double clearance(Vector3dc position) {
        return position.y() - surfaceAt(position.x(), position.z()).y;
    }
}

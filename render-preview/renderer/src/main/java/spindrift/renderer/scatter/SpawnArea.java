package spindrift.renderer.scatter;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Pair;

/**
 * The ellipse over which a spawner's pieces start.
 *
 * @param radius its half-width, m
 * @param stretch its length divided by its width
 * @param bearing the direction of its length, in degrees
 */
public record SpawnArea(Pair centre, double radius, double stretch, double bearing) {
    public static SpawnArea of(Spawner spawner) {
        return new SpawnArea(
                spawner.get(Spawner.POSITION),
                spawner.get(Spawner.RADIUS),
                spawner.get(Spawner.STRETCH),
                spawner.get(Spawner.DIRECTION));
    }

    /** Returns the place at sea level that corresponds to a point of the horizontal unit disc. */
    public Vector3d place(Vector3dc inDisc) {
        return inDisc.mul(radius, 0, radius * stretch, new Vector3d())
                .rotateY(-Math.toRadians(bearing))
                .add(centre.first(), 0, centre.second());
    }

    /** Returns it, widened if need be to an area in m². */
    SpawnArea atLeast(double area) {
        return new SpawnArea(centre, Math.max(radius, Math.sqrt(area / (Math.PI * stretch))), stretch, bearing);
    }

    /** Returns at most the horizontal distance from its rim to a position, m. */
    double distanceTo(Vector3dc position) {
        return position.distance(centre.first(), position.y(), centre.second()) - radius * stretch;
    }
}

package spindrift.renderer.lighting;

import org.joml.Vector3d;
import spindrift.simulation.wind.WindField;
import spindrift.simulation.world.WorldSnapshot;

/** How far the wind has carried the clouds, m. While the force and the wind are steady, it depends on the time alone. */
public record CloudTravel(double x, double z) {
    public static final CloudTravel NONE = new CloudTravel(0, 0);

    /** The clouds' speed over the mean wind's at sea level. */
    public static final double DRIFT = 1.4;

    /** The travel wraps here, m, as in {@code cloud-travel.glsl}. */
    public static final double PERIOD = 24_800;

    public static CloudTravel of(WorldSnapshot world) {
        Vector3d travel = world.wind().patchCorner(world.windLag()).mul(DRIFT / WindField.PATCH_DRIFT);
        return new CloudTravel(travel.x % PERIOD, travel.z % PERIOD);
    }
}

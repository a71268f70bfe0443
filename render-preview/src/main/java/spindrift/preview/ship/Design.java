package spindrift.preview.ship;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Hull;

/**
 * The measurements of a ship, in metres.
 *
 * @param freeboard the height of the rail over the water amidships
 * @param masts how many it carries; a single one is rigged fore and aft, more are square-rigged
 * @param spheresPerSide the buoyancy spheres in each of the two rows
 */
public record Design(double length, double beam, double draught, double freeboard, int masts, int spheresPerSide) {
    /** In kg/m³. */
    static final double SEA_WATER_DENSITY = 1025;

    /** The part of the box around the underwater hull that it fills. */
    private static final double BLOCK_COEFFICIENT = 0.42;

    public static Design of(Hull hull) {
        return switch (hull) {
            case BOAT -> new Design(6, 2.2, 0.5, 0.7, 1, 2);
            case SLOOP -> new Design(16, 4.8, 1.6, 1.6, 1, 3);
            case BRIG -> new Design(30, 8.2, 2.8, 3.1, 2, 4);
            case FRIGATE -> new Design(50, 12.5, 4.6, 5.2, 3, 4);
        };
    }

    /** In kilograms. */
    public double mass() {
        return SEA_WATER_DENSITY * BLOCK_COEFFICIENT * length * beam * draught;
    }

    /** The radius at which the spheres carry the ship when they are half under. */
    public double sphereRadius() {
        double volumeEach = 2 * mass() / SEA_WATER_DENSITY / (2 * spheresPerSide);
        return Math.cbrt(volumeEach * 3 / (4 * Math.PI));
    }

    /** The spheres' centres: a row to port and a row to starboard, on the waterline. */
    public List<Vector3dc> spheres() {
        List<Vector3dc> centres = new ArrayList<>();
        for (int i = 0; i < spheresPerSide; i++) {
            double z = 0.85 * length * ((i + 0.5) / spheresPerSide - 0.5);
            centres.add(new Vector3d(-0.21 * beam, 0, z));
            centres.add(new Vector3d(0.21 * beam, 0, z));
        }
        return List.copyOf(centres);
    }

    /** How far the centre of mass lies under the waterline. Being under the spheres, it always rights the ship. */
    double ballastDepth() {
        return 0.15 * draught;
    }

    /** The moments of inertia about x, y and z, from the usual radii of gyration. */
    Vector3dc inertia() {
        double pitch = 0.26 * length;
        double roll = 0.42 * beam;
        return new Vector3d(pitch * pitch, pitch * pitch, roll * roll).mul(mass());
    }
}

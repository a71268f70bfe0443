package spindrift.simulation.ship;

import org.joml.Vector3dc;

/**
 * A ship's state at one moment. Angles are in degrees.
 *
 * @param position of its waterline amidships
 * @param pitch positive with the bow up
 * @param roll positive with the starboard side down
 * @param speed along its heading, over the ground, m/s
 * @param capsized whether its masts point under the horizon
 */
public record ShipState(
        Vector3dc position,
        double heading,
        double pitch,
        double roll,
        double speed,
        boolean capsized,
        boolean sunk,
        boolean aground) {}

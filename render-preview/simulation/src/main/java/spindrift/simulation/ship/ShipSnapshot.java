package spindrift.simulation.ship;

import java.util.List;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShape;

/**
 * One ship at one moment.
 *
 * @param placement from the ship's frame to the world's
 * @param trim of the sails, from −1 for a wind on the starboard beam to 1 for one on the port beam
 * @param speedRatio its speed through the water, as a fraction of the hull speed
 * @param slam how hard the bow has recently come down: about 1 just after a slam
 * @param probes from the bow aft, alternately port and starboard
 * @param forces those of the last step
 */
public record ShipSnapshot(
        Ship settings,
        HullShape shape,
        Hydrostatics hydrostatics,
        Matrix4dc placement,
        Sails sails,
        double trim,
        double speedRatio,
        double slam,
        List<Probe> probes,
        List<Force> forces) {
    /**
     * The water at one point of the ship's side. Points are in the ship's frame.
     *
     * @param depth how far the water stands above the waterline, m
     * @param climbSpeed how fast it rises up the side, m/s
     * @param wetHeight how far above the waterline the side is still wet, m
     * @param deckWater how much water lies on the deck there, 0 to 1
     */
    public record Probe(
            Vector3dc waterline,
            Vector3dc gunwale,
            double depth,
            double climbSpeed,
            double wetHeight,
            double deckWater) {}

    /** A force in the world's frame, on a point in the ship's. */
    public record Force(ForceKind kind, Vector3dc point, Vector3dc newtons) {}

    public HullDimensions dimensions() {
        return shape.dimensions();
    }
}

package spindrift.simulation.ship;

import org.joml.Vector3dc;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.wind.WindSystem;

/** The parts of the world that ships are moved by, and that they emit particles and sounds into. */
public record ShipEnvironment(WaveField waves, WindSystem wind, ParticleSystem particles, SoundSystem sound) {
    /** A course is searched for land with at most this many samples. */
    private static final int MAX_DEPTH_SAMPLES = 4000;

    /**
     * Returns how much of a distance along a direction, m, a hull can sail before it grounds. A negative distance is
     * astern.
     */
    double distanceToGround(Vector3dc from, Vector3dc ahead, double distance, HullDimensions dimensions) {
        double step = Math.copySign(dimensions.length() / 4, distance);
        for (int i = 0; i < MAX_DEPTH_SAMPLES && Math.abs(i * step) < Math.abs(distance); i++) {
            double end = (i + 3) * step;
            if (bed().groundHeight(from.x() + end * ahead.x(), from.z() + end * ahead.z()) > -dimensions.draught()) {
                return i * step;
            }
        }
        return distance;
    }

    SeaBed bed() {
        return waves.bed();
    }
}

package spindrift.simulation.ship;

import org.joml.Vector3d;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.ship.hull.HullDimensions;

/** Emits the flames and smoke of a burning ship. */
final class ShipFire {
    /** Where it burns, from 0 at the stern to 1 at the bow. */
    private static final double[] FIRE_STATIONS = {0.24, 0.4, 0.62};

    private static final double FLAMES_PER_SECOND = 40;
    private static final double SOOT_PER_SECOND = 5;

    private ShipFire() {}

    static void emit(ShipBody shipBody, ParticleSystem particles, double seconds) {
        HullDimensions dimensions = shipBody.dimensions();
        double size = 0.04 * dimensions.length();
        for (double station : FIRE_STATIONS) {
            Vector3d source = shipBody.body.toWorld(
                    dimensions.waterline(station, 0).add(0, 0.8 * dimensions.freeboard(), 0), new Vector3d());
            for (int i = particles.randomCount(FLAMES_PER_SECOND * seconds); i > 0; i--) {
                Vector3d rise = particles
                        .randomVector(size / 2)
                        .add(shipBody.body.velocity)
                        .add(0, 4 * size, 0);
                particles.add(
                        ParticleKind.FIRE,
                        particles.randomVector(1.5 * size).mul(1, 0.3, 1).add(source),
                        rise,
                        size * particles.randomBetween(0.6, 1.4),
                        particles.randomBetween(0.4, 1.1));
            }
            if (particles.randomCount(SOOT_PER_SECOND * seconds) > 0) {
                Vector3d rise =
                        particles.randomVector(size).add(shipBody.body.velocity).add(0, 4 * size, 0);
                particles.add(
                        ParticleKind.SOOT,
                        particles.randomVector(size).add(source).add(0, 2.5 * size, 0),
                        rise,
                        size * particles.randomBetween(1, 1.6),
                        particles.randomBetween(5, 9));
            }
        }
    }
}

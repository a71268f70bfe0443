package spindrift.simulation.ship;

import java.util.List;
import org.joml.Vector3d;
import spindrift.presets.ship.Wake;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.ship.hull.HullDimensions;

/** Emits the sheet of water that a bow throws when it digs in, and the streams that run off a flooded deck. */
final class WaterSheetEmitter {
    /** The sheet rises between this many probes from the bow, counting both sides, and the next ones aft. */
    private static final int BOW_PROBES = 4;

    /** The Froude numbers of the impact at which the sheet starts, and at which it is full. */
    private static final double MIN_IMPACT = 0.125;

    private static final double FULL_IMPACT = 0.24;

    /** The part of the bow's speed into the water that counts as impact. */
    private static final double CLOSING_WEIGHT = 0.3;

    /** The Froude number at which the edge of a full sheet leaves the water. */
    private static final double SHEET_SPEED = 0.48;

    /** Particles per second, for each probe. */
    private static final double SHEET_RATE = 120;

    private static final double STREAM_RATE = 55;

    /** The particles' radii, in ship lengths. */
    private static final double SHEET_RADIUS = 0.013;

    private static final double STREAM_RADIUS = 0.006;

    /** The side at the deck stands this many beams outside the waterline. */
    private static final double SCUPPER_OFFSET = 0.05;

    /** A deck with less water than this only drips. */
    private static final double MIN_DECK_WATER = 0.1;

    private final HullDimensions dimensions;
    private final RigidBody body;

    WaterSheetEmitter(HullDimensions dimensions, RigidBody body) {
        this.dimensions = dimensions;
        this.body = body;
    }

    /** Takes the probes from the bow aft, alternately port and starboard. */
    void emit(List<HullProbe> probes, ParticleSystem particles, double seconds) {
        for (int i = 0; i < BOW_PROBES; i++) {
            emitSheet(probes.get(i), probes.get(i + 2), particles, seconds);
        }
        probes.forEach(probe -> emitStream(probe, particles, seconds));
    }

    private void emitSheet(HullProbe fore, HullProbe aft, ParticleSystem particles, double seconds) {
        if (fore.depth() < -dimensions.draught() / 2 || fore.depth() > 2 * dimensions.freeboard()) {
            return;
        }
        double impact = (fore.climbSpeed() + CLOSING_WEIGHT * fore.closingSpeed()) / dimensions.froudeSpeed();
        double strength = ShaderMath.smoothstep(MIN_IMPACT, FULL_IMPACT, impact);
        for (int i = particles.count(Wake.BOW_SHEET, SHEET_RATE * strength * seconds); i > 0; i--) {
            // The particles differ in speed but hardly in direction, so that they stay in one sheet.
            double along = particles.randomBetween(-0.3, 1);
            double speed =
                    SHEET_SPEED * dimensions.froudeSpeed() * Math.sqrt(strength) * particles.randomBetween(0.4, 1);
            Vector3d start = fore.position.lerp(aft.position, along, new Vector3d());
            start.y = ShaderMath.mix(fore.water.height(), aft.water.height(), along);
            Vector3d outward = fore.outward.lerp(aft.outward, along, new Vector3d());
            Vector3d velocity =
                    particles.randomVector(0.04 * speed).fma(0.9, fore.velocity).fma(0.75 * speed, outward);
            velocity.y = speed + fore.water.velocity().y();
            double radius = SHEET_RADIUS * dimensions.length() * particles.randomBetween(0.6, 1.3);
            particles.add(ParticleKind.SHEET, start, velocity, radius, 2.1 * speed / DeepWater.GRAVITY);
        }
    }

    private void emitStream(HullProbe probe, ParticleSystem particles, double seconds) {
        if (probe.deckWater() < MIN_DECK_WATER) {
            return;
        }
        Vector3d scupper =
                body.toWorld(probe.scupper(), new Vector3d()).fma(SCUPPER_OFFSET * dimensions.beam(), probe.outward);
        double drop = scupper.y - probe.water.height();
        if (drop <= 0) {
            return;
        }
        double fallSeconds = Math.sqrt(2 * drop / DeepWater.GRAVITY);
        for (int i = particles.count(Wake.GREEN_WATER, STREAM_RATE * probe.deckWater() * seconds); i > 0; i--) {
            Vector3d velocity = particles
                    .randomVector(0.008 * dimensions.froudeSpeed())
                    .add(probe.velocity)
                    .fma(0.1 * dimensions.froudeSpeed() * probe.deckWater(), probe.outward);
            Vector3d start = scupper.fma(particles.randomBetween(0, seconds), velocity, new Vector3d());
            particles.add(ParticleKind.SHEET, start, velocity, STREAM_RADIUS * dimensions.length(), 1.4 * fallSeconds);
        }
    }
}

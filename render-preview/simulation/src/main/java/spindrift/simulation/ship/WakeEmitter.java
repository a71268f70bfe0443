package spindrift.simulation.ship;

import org.joml.Vector3d;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.particles.FoamParticle;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.ship.hull.HullDimensions;

/** Emits a ship's bow spray and foam where its probes meet the water, and the foam of its wake. */
final class WakeEmitter {
    /** Below this Froude number, water meets a side without breaking. */
    private static final double BREAKING_FROUDE = 0.09;

    private final HullDimensions dimensions;
    private final HullProbes probes;
    private final WaterSheetEmitter sheets;
    private final Vector3d scratch = new Vector3d();
    private double metresSinceWake;

    WakeEmitter(HullDimensions dimensions, RigidBody body, HullProbes probes) {
        this.dimensions = dimensions;
        this.probes = probes;
        sheets = new WaterSheetEmitter(dimensions, body);
    }

    void emit(ParticleSystem particles, double seconds) {
        for (HullProbe probe : probes.all()) {
            if (probe.depth() > -dimensions.draught() && probe.depth() < 3 * dimensions.freeboard()) {
                emitSpray(probe, particles, seconds);
            }
        }
        emitWake(particles, seconds);
        sheets.emit(probes.all(), particles, seconds);
    }

    private void emitSpray(HullProbe probe, ParticleSystem particles, double seconds) {
        double froudeSpeed = dimensions.froudeSpeed();
        // The bow's flare throws back the water that climbs it.
        double impact = 0.8 * probe.closingSpeed()
                + ShaderMath.mix(0.45, 1.25, probe.station * probe.station) * probe.climbSpeed();
        double intensity = Math.min(4, impact / (BREAKING_FROUDE * froudeSpeed) - 1);
        if (intensity <= 0) {
            return;
        }
        Vector3d surface = new Vector3d(probe.position.x, probe.water.height(), probe.position.z);
        double speed = BREAKING_FROUDE * froudeSpeed * (1 + intensity);
        Vector3d along = new Vector3d(probe.outward.z, 0, -probe.outward.x);
        for (int i = particles.sprayCount(22 * seconds * (0.4 + intensity)); i > 0; i--) {
            // Most of it is a low sheet, and a little flies high.
            double fraction = Math.pow(particles.randomBetween(0.3, 1), 2);
            double up = speed * fraction * (0.7 + 0.35 * intensity);
            Vector3d velocity = particles
                    .randomVector(0.12 * speed)
                    .fma(0.8, probe.velocity)
                    .fma(speed * fraction * particles.randomBetween(0.5, 1.3), probe.outward);
            velocity.y = up + probe.water.velocity().y();
            Vector3d start =
                    surface.fma(dimensions.length() * particles.randomBetween(-0.05, 0.05), along, new Vector3d());
            double size = dimensions.length() * (0.009 + 0.0045 * intensity) * particles.randomBetween(0.6, 1.3);
            particles.add(ParticleKind.SPRAY, start, velocity, size, 0.07 * Math.sqrt(dimensions.length()) + 0.2 * up);
        }
        if (particles.randomCount(7 * seconds * froudeSpeed / dimensions.length()) > 0) {
            Vector3d drift = probe.outward.mul(0.75 * speed, new Vector3d());
            particles.add(new FoamParticle(
                    probe.water.restPosition(surface, scratch),
                    drift,
                    dimensions.length() * (0.045 + 0.012 * intensity),
                    Math.min(0.6, 0.16 + 0.14 * intensity)));
        }
    }

    /** Emits foam at even distances, so that a wake has no gaps at any speed. */
    private void emitWake(ParticleSystem particles, double seconds) {
        double speedRatio = probes.speedRatio();
        double size = 0.42 * dimensions.beam();
        metresSinceWake += speedRatio * dimensions.hullSpeed() * seconds;
        if (metresSinceWake < 0.4 * size) {
            return;
        }
        metresSinceWake = 0;
        for (HullProbe quarter :
                probes.all().subList(probes.all().size() - 2, probes.all().size())) {
            Vector3d position = quarter.position.fma(-0.2 * dimensions.beam(), quarter.outward, new Vector3d());
            Vector3d drift = particles
                    .randomVector(0.04 * speedRatio * dimensions.hullSpeed())
                    .fma(0.1 * speedRatio * dimensions.hullSpeed(), quarter.outward);
            double strength = 0.3 * ShaderMath.smoothstep(0.1, 0.9, speedRatio) * particles.randomBetween(0.5, 1.5);
            particles.add(new FoamParticle(quarter.water.restPosition(position, scratch), drift, size, strength));
        }
    }
}

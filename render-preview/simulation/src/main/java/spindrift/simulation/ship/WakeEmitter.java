package spindrift.simulation.ship;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.particles.FoamParticle;
import spindrift.simulation.particles.ParticleKind;
import spindrift.simulation.particles.ParticleSystem;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;

/** Emits a ship's bow spray and foam where its probes meet the water, and the foam of its wake. */
public final class WakeEmitter {
    private static final double[] STATIONS = {0.97, 0.89, 0.77, 0.62, 0.45, 0.27, 0.1};

    /** A slam is water that climbs the bow faster than this Froude number. */
    public static final double SLAM_FROUDE = 0.15;

    /** Below this Froude number, water meets a side without breaking. */
    private static final double BREAKING_FROUDE = 0.09;

    /** How quickly {@link #slam} decays, per second. */
    private static final double SLAM_DECAY = 1.5;

    private final HullDimensions dimensions;
    private final RigidBody body;
    private final WaterSheetEmitter sheets;
    private final List<HullProbe> probes = new ArrayList<>();

    /** The speed at a Froude number of 1: √(g·L). */
    private final double froude;

    private final Vector3d scratch = new Vector3d();
    private double speedRatio;
    private double slam;
    private boolean slamming;
    private int slams;
    private double metresSinceWake;

    WakeEmitter(HullDimensions dimensions, RigidBody body) {
        this.dimensions = dimensions;
        this.body = body;
        sheets = new WaterSheetEmitter(dimensions, body);
        froude = Math.sqrt(DeepWater.GRAVITY * dimensions.length());
        for (double station : STATIONS) {
            probes.add(new HullProbe(dimensions, station, -1));
            probes.add(new HullProbe(dimensions, station, 1));
        }
    }

    /** Returns the probes from the bow aft, alternately port and starboard. */
    List<HullProbe> probes() {
        return probes;
    }

    /** Returns the speed through the water, as a fraction of the hull speed. */
    double speedRatio() {
        return speedRatio;
    }

    /** Returns how hard the bow has recently come down: about 1 just after a slam. */
    double slam() {
        return slam;
    }

    /** Returns the number of slams so far. */
    public int slams() {
        return slams;
    }

    public boolean hasWaterOnDeck() {
        return probes.stream().anyMatch(HullProbe::isAwash);
    }

    void reset(WaveField waves) {
        probes.forEach(probe -> probe.reset(body, waves));
    }

    void step(WaveField waves, Vector3dc waterVelocity, ParticleSystem particles, double seconds) {
        Vector3d forward = body.forward(new Vector3d());
        speedRatio += (Math.max(0, body.velocity.sub(waterVelocity, scratch).dot(forward)) / dimensions.hullSpeed()
                        - speedRatio)
                * Math.min(1, 2 * seconds);
        for (HullProbe probe : probes) {
            probe.sampleWater(body, waves, seconds);
            if (probe.depth() > -dimensions.draught() && probe.depth() < 3 * dimensions.freeboard()) {
                emitSpray(probe, particles, seconds);
            }
        }
        double climb = (probes.get(2).climbSpeed() + probes.get(3).climbSpeed()) / 2 / (SLAM_FROUDE * froude);
        slam += ((climb > slam ? 4 : 1) * SLAM_DECAY * seconds) * (Math.max(0, Math.min(2, climb)) - slam);
        slams += climb > 1 && !slamming ? 1 : 0;
        slamming = climb > 1 || (slamming && climb > 0);
        emitWake(particles, seconds);
        for (int i = 0; i < probes.size(); i++) {
            probes.get(i).stepWetness(i < 2 ? 0 : probes.get(i - 2).deckWater(), seconds);
        }
        sheets.emit(probes, particles, seconds);
    }

    private void emitSpray(HullProbe probe, ParticleSystem particles, double seconds) {
        // The bow's flare throws back the water that climbs it.
        double impact = 0.8 * probe.closingSpeed()
                + ShaderMath.mix(0.45, 1.25, probe.station * probe.station) * probe.climbSpeed();
        double intensity = Math.min(4, impact / (BREAKING_FROUDE * froude) - 1);
        if (intensity <= 0) {
            return;
        }
        Vector3d surface = new Vector3d(probe.position.x, probe.water.height(), probe.position.z);
        double speed = BREAKING_FROUDE * froude * (1 + intensity);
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
        if (particles.randomCount(7 * seconds * froude / dimensions.length()) > 0) {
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
        double size = 0.42 * dimensions.beam();
        metresSinceWake += speedRatio * dimensions.hullSpeed() * seconds;
        if (metresSinceWake < 0.4 * size) {
            return;
        }
        metresSinceWake = 0;
        for (HullProbe quarter : probes.subList(probes.size() - 2, probes.size())) {
            Vector3d position = quarter.position.fma(-0.2 * dimensions.beam(), quarter.outward, new Vector3d());
            Vector3d drift = particles
                    .randomVector(0.04 * speedRatio * dimensions.hullSpeed())
                    .fma(0.1 * speedRatio * dimensions.hullSpeed(), quarter.outward);
            double strength = 0.3 * ShaderMath.smoothstep(0.1, 0.9, speedRatio) * particles.randomBetween(0.5, 1.5);
            particles.add(new FoamParticle(quarter.water.restPosition(position, scratch), drift, size, strength));
        }
    }
}

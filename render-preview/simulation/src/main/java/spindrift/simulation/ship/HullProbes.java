package spindrift.simulation.ship;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.hull.HullDimensions;

/** The probes along a ship's sides, and what they tell: its speed through the water, its slams and the water on its deck. */
public final class HullProbes {
    /** A slam is water that climbs the bow faster than this Froude number. */
    public static final double SLAM_FROUDE = 0.15;

    private static final double[] STATIONS = {0.97, 0.89, 0.77, 0.62, 0.45, 0.27, 0.1};

    /** How quickly {@link #slam} decays, per second. */
    private static final double SLAM_DECAY = 1.5;

    private final HullDimensions dimensions;
    private final RigidBody body;
    private final List<HullProbe> probes = new ArrayList<>();
    private double speedRatio;
    private double slam;
    private boolean slamming;
    private boolean hasSlammed;
    private int slams;

    HullProbes(HullDimensions dimensions, RigidBody body) {
        this.dimensions = dimensions;
        this.body = body;
        for (double station : STATIONS) {
            probes.add(new HullProbe(dimensions, station, -1));
            probes.add(new HullProbe(dimensions, station, 1));
        }
    }

    /** Returns the probes from the bow aft, alternately port and starboard. */
    List<HullProbe> all() {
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

    /** Returns whether a slam began in the last step. */
    boolean hasSlammed() {
        return hasSlammed;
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

    void step(WaveField waves, Vector3dc waterVelocity, double seconds) {
        double speed = body.velocity.sub(waterVelocity, new Vector3d()).dot(body.forward(new Vector3d()));
        speedRatio += (Math.max(0, speed) / dimensions.hullSpeed() - speedRatio) * Math.min(1, 2 * seconds);
        for (int i = 0; i < probes.size(); i++) {
            probes.get(i).sampleWater(body, waves, seconds);
            probes.get(i).stepWetness(i < 2 ? 0 : probes.get(i - 2).deckWater(), seconds);
        }
        double climb = (probes.get(2).climbSpeed() + probes.get(3).climbSpeed())
                / 2
                / (SLAM_FROUDE * dimensions.froudeSpeed());
        slam += ((climb > slam ? 4 : 1) * SLAM_DECAY * seconds) * (Math.max(0, Math.min(2, climb)) - slam);
        hasSlammed = climb > 1 && !slamming;
        slams += hasSlammed ? 1 : 0;
        slamming = climb > 1 || (slamming && climb > 0);
    }
}

package spindrift.simulation.sea.surf;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.math.Bearing;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.Hash;

/**
 * One of the sine waves whose sum is the surf. Their periods are fixed, and the force only picks the few around the
 * sea's own, so the surf morphs in place. They beat against one another, which makes sets and breaks up the crests.
 *
 * @param wavenumber in deep water, rad/m along x and z
 * @param frequency rad/s
 * @param delayWeights the radians of phase for each second of the three delays of {@link SurfMaps}
 * @param phase at the origin at time 0, in radians
 */
public record SurfComponent(Vector2dc wavenumber, double frequency, Vector3dc delayWeights, double phase) {
    /** How many have any amplitude at one time. */
    public static final int ACTIVE = 4;

    private static final int COUNT = 31;
    private static final double SHORTEST_PERIOD = 1.1;

    /** Neighbours beat once in about eight waves. */
    private static final double PERIOD_RATIO = 1.12;

    /** Neighbours come from opposite sides of the mean bearing, by this many degrees and up to twice as many. */
    private static final double MIN_TURN = 4;

    /** Returns them all, the shortest first, for waves from a bearing in degrees. */
    public static List<SurfComponent> all(double bearing) {
        return IntStream.range(0, COUNT).mapToObj(index -> of(index, bearing)).toList();
    }

    /** Returns those that have any amplitude in a sea. */
    public static List<SurfComponent> active(double bearing, SurfState state) {
        return IntStream.range(0, ACTIVE)
                .mapToObj(i -> of(state.firstComponent() + i, bearing))
                .toList();
    }

    private static SurfComponent of(int index, double bearing) {
        double period = SHORTEST_PERIOD * Math.pow(PERIOD_RATIO, index);
        double frequency = 2 * Math.PI / period;
        double turn = (index % 2 == 0 ? MIN_TURN : -MIN_TURN) * (1 + Hash.unit(1, index, 0));
        return new SurfComponent(
                Bearing.headingFrom(bearing + turn).mul(2 * Math.PI / DeepWater.wavelength(period), new Vector2d()),
                frequency,
                delayShares(period).mul(frequency),
                2 * Math.PI * Hash.unit(1, index, 1));
    }

    /** A delay is nearly linear in the logarithm of the period, and falls to 0 with it. */
    private static Vector3d delayShares(double period) {
        double octaves = Math.log(period / SurfMaps.PERIODS.get(1)) / Math.log(2);
        if (octaves < -1) {
            return new Vector3d(period / SurfMaps.PERIODS.get(0), 0, 0);
        }
        return octaves < 0 ? new Vector3d(-octaves, 1 + octaves, 0) : new Vector3d(0, 1 - octaves, octaves);
    }

    /** Returns where a period lies in the list, with a fraction between two indices. */
    static double indexOf(double period) {
        return Math.max(1, Math.min(COUNT - 3, Math.log(period / SHORTEST_PERIOD) / Math.log(PERIOD_RATIO)));
    }

    /** Returns the amplitude at some indices from the sea's own period. The squares of the active ones add up to 1. */
    static double amplitude(double offset) {
        return Math.pow(Math.cos(Math.PI * offset / ACTIVE), 2) / Math.sqrt(1.5);
    }

    /** Returns the phase at the origin at a time, less whole turns. */
    public double phaseAt(double time) {
        return (phase - frequency * time) % (2 * Math.PI);
    }
}

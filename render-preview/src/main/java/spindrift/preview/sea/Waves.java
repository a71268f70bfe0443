package spindrift.preview.sea;

import java.util.List;
import org.joml.Vector3d;
import spindrift.preview.Quality;

/** The shape of the surface at one time: the sum of the cascades, or of a bake's sets. Not for use from two threads at once. */
public final class Waves {
    private static final int MOST_STEPS = 12;

    /** How closely a height is found. */
    public static final double CLOSE_ENOUGH_METRES = 1e-3;

    /** Physics feels waves down to this part of the dominant length, and in any sea down to the next number, in m. */
    private static final double FELT_PART = 0.1;

    private static final double ALWAYS_FELT_LENGTH = 3;

    /** A cascade's significant height stays under this part of the depth. All together stay under the breaking limit. */
    private static final double HEIGHT_TO_DEPTH = 0.45;

    /** A body feels half of a band whose longest wave is this many times its radius. */
    private static final double BODY_TO_WAVE = 5;

    /** A body this many times as large again feels under a thousandth of the band. */
    private static final double UNFELT_SPAN = 6;

    private final List<WaveSet> cascades;
    private final boolean forPhysics;
    private final Vector3d scratch = new Vector3d();
    private List<Reel> reels = List.of();
    private List<WaveSet> sets;
    private WaveSet[] active = {};
    private SeaBed bed = SeaBed.NONE;
    private Zones zones = Zones.NONE;

    private Waves(Quality quality, boolean forPhysics) {
        cascades = Band.all(quality).stream().<WaveSet>map(Cascade::new).toList();
        sets = cascades;
        this.forPhysics = forPhysics;
    }

    /** Every wave that is drawn at this quality. */
    public static Waves all(Quality quality) {
        return new Waves(quality, false);
    }

    /** The waves that move ships. They are the same at every quality. */
    public static Waves forPhysics() {
        return new Waves(Quality.DRAFT, true);
    }

    /** Longest first. */
    List<WaveSet> sets() {
        return sets;
    }

    /** Takes a new spectrum, which shows from the next {@link #moveTo}. */
    public void tune(Spectrum spectrum) {
        if (!spectrum.state().reels().equals(reels)) {
            reels = spectrum.state().reels();
            sets = reels.isEmpty()
                    ? cascades
                    : reels.stream().<WaveSet>map(ReelSet::new).toList();
        }
        double shortest = forPhysics
                ? Math.min(ALWAYS_FELT_LENGTH, FELT_PART * spectrum.state().surfaceScale())
                : 0;
        List<WaveSet> wanted =
                sets.stream().filter(set -> set.band().longestWave() > shortest).toList();
        wanted.forEach(set -> set.tune(spectrum));
        active = wanted.stream().filter(set -> !set.isFlat()).toArray(WaveSet[]::new);
        // Long waves die first, and leave the chop that rode on them.
        double shorter = 0;
        for (int i = wanted.size() - 1; i >= 0; i--) {
            shorter += wanted.get(i).heightVariance();
            wanted.get(i).setFullDepth(Math.max(1e-3, 4 * Math.sqrt(shorter) / HEIGHT_TO_DEPTH));
        }
    }

    public void setBed(SeaBed under) {
        bed = under;
    }

    public void setZones(Zones around) {
        zones = around;
    }

    public void moveTo(double time) {
        for (WaveSet set : active) {
            set.moveTo(time);
        }
    }

    /** How far the water whose rest position is (x, z) has moved from there. */
    public Vector3d displacement(double x, double z, Vector3d dest) {
        return displacement(x, z, 0, dest);
    }

    /** The same as a body of some radius, m, feels it: waves that are much shorter cancel along it. */
    public Vector3d displacement(double x, double z, double radius, Vector3d dest) {
        dest.zero();
        double depth = bed.feltDepth(x, z);
        for (WaveSet set : active) {
            double span = BODY_TO_WAVE * radius / set.band().longestWave();
            if (span < UNFELT_SPAN) {
                set.addDisplacement(x, z, set.shoaling(depth) / (1 + span * span * span * span), dest);
            }
        }
        return dest.mul(zones.waves(x, z));
    }

    /** Of the waves that the bed and the zones leave at a place, m. */
    public double significantHeight(double x, double z) {
        double depth = bed.feltDepth(x, z);
        double variance = 0;
        for (WaveSet set : active) {
            variance += set.heightVariance() * Math.pow(set.shoaling(depth), 2);
        }
        return 4 * Math.sqrt(variance) * zones.waves(x, z);
    }

    /** The height of the surface over (x, z), found by undoing the sideways displacement; 0 over land. */
    public double height(double x, double z) {
        if (bed.isDry(x, z)) {
            return 0;
        }
        double restX = x;
        double restZ = z;
        for (int step = 0; step < MOST_STEPS; step++) {
            displacement(restX, restZ, scratch);
            double missX = restX + scratch.x - x;
            double missZ = restZ + scratch.z - z;
            if (Math.abs(missX) + Math.abs(missZ) < CLOSE_ENOUGH_METRES) {
                break;
            }
            // Full steps would swing ever wider in a trough that is stretched to twice its length.
            double trust = step < 3 ? 1 : 0.6;
            restX -= trust * missX;
            restZ -= trust * missZ;
        }
        return scratch.y;
    }
}

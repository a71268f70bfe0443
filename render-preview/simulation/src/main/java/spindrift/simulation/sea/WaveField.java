package spindrift.simulation.sea;

import java.util.List;
import org.joml.Vector3d;
import spindrift.preview.Quality;

/** The shape of the surface at one time: the sum of the cascades, or of a bake's sets. Not for use from two threads at once. */
public final class WaveField {
    private static final int MAX_STEPS = 12;

    /** How closely a height is found. */
    public static final double TOLERANCE_METRES = 1e-3;

    /** Physics feels waves down to this part of the dominant length, and in any sea down to the next number, in m. */
    private static final double PHYSICS_WAVELENGTH_FRACTION = 0.1;

    private static final double PHYSICS_WAVELENGTH_METRES = 3;

    /** A cascade's significant height stays under this part of the depth. All together stay under the breaking limit. */
    private static final double HEIGHT_TO_DEPTH = 0.45;

    /** A body feels half of a band whose longest wave is this many times its radius. */
    private static final double BODY_TO_WAVE = 5;

    /** A body this many times as large again feels under a thousandth of the band. */
    private static final double IGNORED_BODY_RATIO = 6;

    private final List<Cascade> fftCascades;
    private final boolean forPhysics;
    private final Vector3d scratch = new Vector3d();
    private List<BakedFrames> bakedCascades = List.of();
    private List<Cascade> cascades;
    private Cascade[] active = {};
    private SeaBed bed = SeaBed.NONE;
    private WeatherZones zones = WeatherZones.NONE;

    private WaveField(Quality quality, boolean forPhysics) {
        fftCascades =
                CascadeBand.all(quality).stream().<Cascade>map(FftCascade::new).toList();
        cascades = fftCascades;
        this.forPhysics = forPhysics;
    }

    /** Every wave that is drawn at this quality. */
    public static WaveField all(Quality quality) {
        return new WaveField(quality, false);
    }

    /** The waves that move ships. They are the same at every quality. */
    public static WaveField forPhysics() {
        return new WaveField(Quality.DRAFT, true);
    }

    /** Longest first. */
    List<Cascade> cascades() {
        return cascades;
    }

    /** Takes a new spectrum, which shows from the next {@link #setTime}. */
    public void setSpectrum(WaveSpectrum spectrum) {
        if (!spectrum.state().bakedCascades().equals(bakedCascades)) {
            bakedCascades = spectrum.state().bakedCascades();
            cascades = bakedCascades.isEmpty()
                    ? fftCascades
                    : bakedCascades.stream().<Cascade>map(BakedCascade::new).toList();
        }
        double shortest = forPhysics
                ? Math.min(
                        PHYSICS_WAVELENGTH_METRES,
                        PHYSICS_WAVELENGTH_FRACTION * spectrum.state().surfaceScale())
                : 0;
        List<Cascade> wanted = cascades.stream()
                .filter(cascade -> cascade.band().longestWave() > shortest)
                .toList();
        wanted.forEach(cascade -> cascade.setSpectrum(spectrum));
        active = wanted.stream().filter(cascade -> !cascade.isFlat()).toArray(Cascade[]::new);
        // Long waves die first, and leave the chop that rode on them.
        double shorter = 0;
        for (int i = wanted.size() - 1; i >= 0; i--) {
            shorter += wanted.get(i).heightVariance();
            wanted.get(i).setFullDepth(Math.max(1e-3, 4 * Math.sqrt(shorter) / HEIGHT_TO_DEPTH));
        }
    }

    public SeaBed bed() {
        return bed;
    }

    public void setBed(SeaBed seaBed) {
        bed = seaBed;
    }

    public void setZones(WeatherZones weatherZones) {
        zones = weatherZones;
    }

    public void setTime(double time) {
        for (Cascade cascade : active) {
            cascade.setTime(time);
        }
    }

    /** How far the water whose rest position is (x, z) has moved from there. */
    public Vector3d displacement(double x, double z, Vector3d dest) {
        return displacement(x, z, 0, dest);
    }

    /** The same as a body of some radius, m, feels it: waves that are much shorter cancel along it. */
    public Vector3d displacement(double x, double z, double radius, Vector3d dest) {
        dest.zero();
        double depth = bed.effectiveDepth(x, z);
        for (Cascade cascade : active) {
            double bodyRatio = BODY_TO_WAVE * radius / cascade.band().longestWave();
            if (bodyRatio < IGNORED_BODY_RATIO) {
                cascade.addDisplacement(
                        x, z, cascade.shoaling(depth) / (1 + bodyRatio * bodyRatio * bodyRatio * bodyRatio), dest);
            }
        }
        return dest.mul(zones.waveScale(x, z));
    }

    /** Of the waves that the bed and the zones leave at a place, m. */
    public double significantHeight(double x, double z) {
        double depth = bed.effectiveDepth(x, z);
        double variance = 0;
        for (Cascade cascade : active) {
            variance += cascade.heightVariance() * Math.pow(cascade.shoaling(depth), 2);
        }
        return 4 * Math.sqrt(variance) * zones.waveScale(x, z);
    }

    /** The height of the surface over (x, z), found by undoing the sideways displacement; 0 over land. */
    public double height(double x, double z) {
        if (bed.isDry(x, z)) {
            return 0;
        }
        double restX = x;
        double restZ = z;
        for (int step = 0; step < MAX_STEPS; step++) {
            displacement(restX, restZ, scratch);
            double errorX = restX + scratch.x - x;
            double errorZ = restZ + scratch.z - z;
            if (Math.abs(errorX) + Math.abs(errorZ) < TOLERANCE_METRES) {
                break;
            }
            // Full steps would swing ever wider in a trough that is stretched to twice its length.
            double relaxation = step < 3 ? 1 : 0.6;
            restX -= relaxation * errorX;
            restZ -= relaxation * errorZ;
        }
        return scratch.y;
    }
}

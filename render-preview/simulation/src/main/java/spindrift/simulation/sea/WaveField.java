package spindrift.simulation.sea;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import spindrift.preview.Quality;
import spindrift.simulation.sea.surf.SurfState;
import spindrift.simulation.sea.surf.SurfWaves;

/** The displacement and height of the water at one time: the sum of the cascades. For use by one thread at a time. */
public final class WaveField {
    private static final int MAX_STEPS = 12;

    /** The accuracy of {@link #height}. */
    public static final double TOLERANCE_METRES = 1e-3;

    /** Physics uses waves down to this fraction of the dominant length, and in any sea down to the next constant. */
    private static final double PHYSICS_WAVELENGTH_FRACTION = 0.1;

    private static final double PHYSICS_WAVELENGTH_METRES = 3;

    /**
     * A cascade's significant height stays below this fraction of the depth, so their sum stays below the breaking
     * limit.
     */
    private static final double HEIGHT_TO_DEPTH = 0.45;

    /** A body feels half of a band whose longest wave is this many times its radius. */
    private static final double BODY_TO_WAVE = 5;

    /** Beyond this ratio a body feels under a thousandth of a band, and ignores it. */
    private static final double IGNORED_BODY_RATIO = 6;

    /** A cascade with this fraction of the sea's RMS height counts in full as its long waves. */
    private static final double LONG_WAVE_FRACTION = 0.45;

    private final List<Cascade> fftCascades;
    private final boolean forPhysics;
    private final Vector3d scratch = new Vector3d();
    private final Vector2d restScratch = new Vector2d();
    private List<BakedFrames> bakedCascades = List.of();
    private List<Cascade> cascades;
    private Cascade[] active = {};
    private SeaBed bed = SeaBed.NONE;
    private WeatherZones zones = WeatherZones.NONE;
    private @Nullable SurfState surfState;
    private @Nullable SurfWaves surf;
    private double time;

    private WaveField(Quality quality, boolean forPhysics) {
        fftCascades =
                CascadeBand.all(quality).stream().<Cascade>map(FftCascade::new).toList();
        cascades = fftCascades;
        this.forPhysics = forPhysics;
    }

    /** Returns a field of every wave that is drawn at a quality. */
    public static WaveField all(Quality quality) {
        return new WaveField(quality, false);
    }

    /** Returns a field of the waves that move ships, which are the same at every quality. */
    public static WaveField forPhysics() {
        return new WaveField(Quality.DRAFT, true);
    }

    /** Returns the fraction of a band's waves that a body of some radius, m, feels. */
    public static double bodyGain(CascadeBand band, double radius) {
        return 1 / attenuation(BODY_TO_WAVE * radius / band.longestWave());
    }

    private static double attenuation(double bodyRatio) {
        return 1 + bodyRatio * bodyRatio * bodyRatio * bodyRatio;
    }

    /** Returns the cascades, longest waves first. */
    List<Cascade> cascades() {
        return cascades;
    }

    /** Takes a new spectrum, which shows from the next {@link #setTime}. */
    public void setSpectrum(WaveSpectrum spectrum) {
        // A change of the weights alone keeps the cascades, and so their foam.
        List<BakedFrames> unweighted = spectrum.state().bakedCascades().stream()
                .map(frames -> frames.withWeight(1))
                .toList();
        if (!unweighted.equals(bakedCascades)) {
            bakedCascades = unweighted;
            cascades = bakedCascades.isEmpty()
                    ? fftCascades
                    : bakedCascades.stream().<Cascade>map(BakedCascade::new).toList();
        }
        double shortest = forPhysics
                ? Math.min(
                        PHYSICS_WAVELENGTH_METRES,
                        PHYSICS_WAVELENGTH_FRACTION * spectrum.state().windSea().surfaceScale())
                : 0;
        List<Cascade> used = cascades.stream()
                .filter(cascade -> cascade.band().longestWave() > shortest)
                .toList();
        used.forEach(cascade -> cascade.setSpectrum(spectrum));
        active = used.stream().filter(cascade -> !cascade.isFlat()).toArray(Cascade[]::new);
        // In the shallows long waves die down first, and leave the shorter ones.
        double shorterVariance = 0;
        for (int i = used.size() - 1; i >= 0; i--) {
            shorterVariance += used.get(i).heightVariance();
            used.get(i).setFullDepth(Math.max(1e-3, 4 * Math.sqrt(shorterVariance) / HEIGHT_TO_DEPTH));
        }
        double longWaveHeight = LONG_WAVE_FRACTION * spectrum.state().height() + Double.MIN_NORMAL;
        used.forEach(cascade ->
                cascade.setLongWaveShare(Math.min(1, 4 * Math.sqrt(cascade.heightVariance()) / longWaveHeight)));
        surfState = spectrum.state().surf();
        updateSurf();
    }

    private void updateSurf() {
        SurfState state = surfState;
        surf = state == null
                ? null
                : bed.surfMaps(state).map(maps -> new SurfWaves(maps, state)).orElse(null);
        if (surf != null) {
            surf.setTime(time);
        }
    }

    public SeaBed bed() {
        return bed;
    }

    public void setBed(SeaBed seaBed) {
        if (!seaBed.equals(bed)) {
            bed = seaBed;
            updateSurf();
        }
    }

    public void setZones(WeatherZones weatherZones) {
        zones = weatherZones;
    }

    public void setTime(double seconds) {
        time = seconds;
        if (surf != null) {
            surf.setTime(time);
        }
        for (Cascade cascade : active) {
            cascade.setTime(time);
        }
    }

    /** Returns the displacement of the water whose rest position is (x, z). */
    public Vector3d displacement(double x, double z, Vector3d dest) {
        return displacement(x, z, 0, dest);
    }

    /** Returns that displacement as a body of some radius, m, feels it: much shorter waves cancel along the body. */
    public Vector3d displacement(double x, double z, double radius, Vector3d dest) {
        dest.zero();
        double depth = bed.effectiveDepth(x, z);
        double longWaveGain = longWaveGain(x, z, depth);
        for (Cascade cascade : active) {
            double bodyRatio = BODY_TO_WAVE * radius / cascade.band().longestWave();
            if (bodyRatio < IGNORED_BODY_RATIO) {
                cascade.addDisplacement(x, z, cascade.coastalGain(depth, longWaveGain) / attenuation(bodyRatio), dest);
            }
        }
        double scale = zones.waveScale(x, z);
        dest.mul(scale);
        if (surf != null) {
            surf.addDisplacement(x, z, depth, scale, dest);
        }
        return dest;
    }

    /** Returns the factor that shelter and the surf put on the long waves. */
    double longWaveGain(double x, double z, double depth) {
        return surf == null ? 1 : surf.longWaveGain(x, z, depth);
    }

    /** Returns the part of the {@link #displacement} that is the surf's. */
    public Vector3d surfDisplacement(double x, double z, Vector3d dest) {
        dest.zero();
        if (surf != null) {
            surf.addDisplacement(x, z, bed.effectiveDepth(x, z), zones.waveScale(x, z), dest);
        }
        return dest;
    }

    /** Adds the velocity of the white water that breakers carry in, at a rest position. */
    Vector3d addCurrent(double x, double z, Vector3d sum) {
        if (surf != null) {
            surf.addCurrent(x, z, bed.effectiveDepth(x, z), zones.waveScale(x, z), sum);
        }
        return sum;
    }

    /** Returns the density of the breakers' foam at a rest position, 0 to 1. */
    double surfFoam(double x, double z) {
        return surf == null ? 0 : surf.foam(x, z, bed.effectiveDepth(x, z), zones.waveScale(x, z));
    }

    /** Returns the significant height at a position, after shoaling and zones, m. */
    public double significantHeight(double x, double z) {
        double depth = bed.effectiveDepth(x, z);
        double variance = surf == null ? 0 : Math.pow(surf.significantHeight(x, z, depth) / 4, 2);
        for (Cascade cascade : active) {
            variance += cascade.heightVariance() * Math.pow(cascade.coastalGain(depth, longWaveGain(x, z, depth)), 2);
        }
        return 4 * Math.sqrt(variance) * zones.waveScale(x, z);
    }

    /** Returns the height of the surface at (x, z), found by undoing the sideways displacement; 0 over dry land. */
    public double height(double x, double z) {
        return isDry(x, z) ? 0 : solveRestPosition(x, z, restScratch, scratch).y;
    }

    /** Returns whether a point is land that no wave is running up. */
    boolean isDry(double x, double z) {
        return bed.isDry(x, z) && surfDisplacement(x, z, scratch).y <= bed.groundHeight(x, z);
    }

    /** Finds the rest position of the water that is at (x, z), as x and z, and returns that water's displacement. */
    Vector3d solveRestPosition(double x, double z, Vector2d rest, Vector3d dest) {
        displacement(x, z, dest);
        rest.set(x, z);
        for (int step = 0; step < MAX_STEPS - 1; step++) {
            double errorX = rest.x + dest.x - x;
            double errorZ = rest.y + dest.z - z;
            if (Math.abs(errorX) + Math.abs(errorZ) < TOLERANCE_METRES) {
                break;
            }
            // Full steps would diverge in a trough that is stretched to twice its length.
            double relaxation = step < 3 ? 1 : 0.6;
            rest.sub(relaxation * errorX, relaxation * errorZ);
            displacement(rest.x, rest.y, dest);
        }
        return dest;
    }
}

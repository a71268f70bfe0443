package spindrift.simulation.sea;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.preview.Quality;

/**
 * Answers point queries about the sea at one time. The waves, their velocity and their foam are each computed by the
 * first query that needs them, and no query allocates. For use by one thread at a time.
 */
public final class SurfaceQueries {
    /** Velocities are differences over this time, s. A shorter one would show the rounding of the float texels. */
    public static final double VELOCITY_SECONDS = 0.004;

    /** Tangents are differences over twice this distance, m, which is well below the finest texel. */
    private static final double TANGENT_METRES = 1e-3;

    private final Quality quality;
    private final WaveField waves;
    private final WaveField laterWaves;
    private final Cascade[] cascades;
    private final FoamSimulation[] foams;
    private final Vector2d rest = new Vector2d();
    private final Vector3d displacement = new Vector3d();
    private final Vector3d tangent = new Vector3d();
    private @Nullable SeaState state;
    private @Nullable WaveBreaking breaking;
    private WeatherZones zones = WeatherZones.NONE;
    private double time;
    private boolean wavesAreCurrent;
    private boolean laterWavesAreCurrent;
    private boolean foamIsCurrent;

    /** The time that the foam was last computed for. It is infinite at first, so that the foam is warmed up. */
    private double foamTime = Double.POSITIVE_INFINITY;

    public SurfaceQueries(Quality quality, SeaBed bed) {
        this.quality = quality;
        waves = WaveField.all(quality);
        waves.setBed(bed);
        laterWaves = WaveField.all(quality);
        laterWaves.setBed(bed);
        cascades = waves.cascades().toArray(Cascade[]::new);
        foams = Arrays.stream(cascades).map(FoamSimulation::new).toArray(FoamSimulation[]::new);
    }

    /** Sets the preset, which has no storm, and the time. This computes the spectrum, if it has changed. */
    public void set(Preset preset, double seconds) {
        SeaState newState = SeaState.of(preset);
        WaveBreaking newBreaking = WaveBreaking.of(preset);
        boolean spectrumChanged = !newState.equals(state);
        if (spectrumChanged) {
            state = newState;
            WaveSpectrum spectrum = new WaveSpectrum(newState, quality);
            waves.setSpectrum(spectrum);
            laterWaves.setSpectrum(spectrum);
        }
        if (spectrumChanged || !newBreaking.equals(breaking)) {
            breaking = newBreaking;
            foamIsCurrent = false;
            Arrays.stream(foams).forEach(foam -> foam.setBreaking(newBreaking));
        }
        if (spectrumChanged || seconds != time) {
            time = seconds;
            wavesAreCurrent = false;
            laterWavesAreCurrent = false;
            foamIsCurrent = false;
        }
        zones = WeatherZones.of(preset);
        waves.setZones(zones);
        laterWaves.setZones(zones);
    }

    /** Returns the waves at the current time. */
    public WaveField waves() {
        if (!wavesAreCurrent) {
            waves.setTime(time);
            wavesAreCurrent = true;
        }
        return waves;
    }

    /** Returns the waves {@link #VELOCITY_SECONDS} after the current time. */
    public WaveField laterWaves() {
        if (!laterWavesAreCurrent) {
            laterWaves.setTime(time + VELOCITY_SECONDS);
            laterWavesAreCurrent = true;
        }
        return laterWaves;
    }

    /** Returns the unit normal of the surface at (x, z); straight up over land. */
    public Vector3d normal(double x, double z, Vector3d dest) {
        if (waves().isDry(x, z)) {
            return dest.set(0, 1, 0);
        }
        waves().solveRestPosition(x, z, rest, displacement);
        tangent(0, TANGENT_METRES, dest).cross(tangent(TANGENT_METRES, 0, tangent));
        // Where a crest folds over, the cross product points down.
        dest.y = Math.abs(dest.y);
        return dest.normalize();
    }

    /** Returns the chord of the surface between the rest positions at an offset on either side of {@link #rest}. */
    private Vector3d tangent(double offsetX, double offsetZ, Vector3d dest) {
        waves.displacement(rest.x - offsetX, rest.y - offsetZ, displacement);
        waves.displacement(rest.x + offsetX, rest.y + offsetZ, dest);
        return dest.sub(displacement).add(2 * offsetX, 0, 2 * offsetZ);
    }

    /** Returns the velocity of the water on the surface at (x, z), m/s; zero over land. */
    public Vector3d velocity(double x, double z, Vector3d dest) {
        if (waves().isDry(x, z)) {
            return dest.zero();
        }
        waves().solveRestPosition(x, z, rest, displacement);
        laterWaves().displacement(rest.x, rest.y, dest).sub(displacement).div(VELOCITY_SECONDS);
        return waves.addCurrent(rest.x, rest.y, dest);
    }

    /**
     * Returns the density of the foam of whitecaps and breakers at (x, z), 0 to 1; 0 over land. The renderer shows each cascade's foam
     * in random patches, and this is the mean over them.
     */
    public double foam(double x, double z) {
        if (waves().isDry(x, z)) {
            return 0;
        }
        updateFoam();
        waves().solveRestPosition(x, z, rest, displacement);
        double depth = waves.bed().effectiveDepth(rest.x, rest.y);
        double longWaveGain = waves.longWaveGain(rest.x, rest.y, depth);
        double bare = 1 - waves.surfFoam(rest.x, rest.y);
        for (int i = 0; i < foams.length; i++) {
            double gain = cascades[i].coastalGain(depth, longWaveGain);
            bare *= 1 - foams[i].visibleFraction() * foams[i].densityAt(rest.x, rest.y) * gain * gain;
        }
        return 1 - bare;
    }

    private void updateFoam() {
        if (foamIsCurrent) {
            return;
        }
        for (FoamSimulation foam : foams) {
            if (time > foamTime) {
                foam.advance(foamTime, time);
            } else {
                foam.warmUpTo(time);
            }
        }
        foamTime = time;
        foamIsCurrent = true;
    }

    /** Returns the factor that the coast and the zones put on a cascade at a rest position. */
    public double waveScale(int cascade, double x, double z) {
        double depth = waves.bed().effectiveDepth(x, z);
        return cascades[cascade].coastalGain(depth, waves.longWaveGain(x, z, depth)) * zones.waveScale(x, z);
    }

    /** Puts four floats for each of a cascade's texels, row by row: the displacement along x, y and z, m, and 0. */
    public void copyDisplacementTo(int cascade, FloatBuffer dest) {
        waves();
        float[] texels = cascades[cascade].displacement();
        // A flat cascade is not stepped, so its texels are those of an earlier sea.
        if (cascades[cascade].isFlat()) {
            Arrays.fill(texels, 0);
        }
        dest.put(texels);
    }

    /** Puts the foam density of each of a cascade's texels, row by row, as {@link #foam} counts it. */
    public void copyFoamTo(int cascade, FloatBuffer dest) {
        updateFoam();
        FoamSimulation foam = foams[cascade];
        for (float[] row : foam.density) {
            for (float density : row) {
                dest.put((float) (foam.visibleFraction() * density));
            }
        }
    }
}

package spindrift.preview.api;

import java.nio.FloatBuffer;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.SurfaceQueries;

/**
 * One band of an {@link Ocean}'s wavelengths, as a square texture that repeats. A vertex that rests at (x, 0, z) moves by
 * the sum, over the maps, of {@link #waveScale} times the texture there.
 *
 * <p>Columns run along x and rows along z, and the first texel's centre is at the origin: {@code uv = rest / tileSize +
 * 0.5 / size}. The texels are the control points of a cubic B-spline, so filter them with one.
 */
public final class DisplacementMap {
    private final SurfaceQueries surface;
    private final CascadeBand band;

    DisplacementMap(SurfaceQueries surface, CascadeBand band) {
        this.surface = surface;
        this.band = band;
    }

    /** Returns the width and height in texels. It never changes. */
    public int size() {
        return band.size();
    }

    /** Returns the distance after which the map repeats, m. It never changes. */
    public double tileSize() {
        return band.tileSize();
    }

    /** Returns the length of its shortest wave, m. Fade the map out where a mesh's cells are over half of this. */
    public double shortestWave() {
        return band.shortestWave();
    }

    /** Returns the factor that the shallows and the weather zones put on this map at a rest position; 1 at open sea. */
    public double waveScale(double x, double z) {
        return surface.waveScale(band.index(), x, z);
    }

    /**
     * Puts four floats for each texel, row by row, at the buffer's position: the displacement along x, y and z, m, and
     * 0. This allocates nothing.
     */
    public void copyDisplacementTo(FloatBuffer dest) {
        surface.copyDisplacementTo(band.index(), dest);
    }

    /**
     * Puts each texel's foam density, 0 to 1, in the same way. Filter it linearly. At open sea, {@link Ocean#foam} is
     * 1 − Π(1 − density) over the maps.
     */
    public void copyFoamTo(FloatBuffer dest) {
        surface.copyFoamTo(band.index(), dest);
    }
}

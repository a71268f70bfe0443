package spindrift.simulation.sea;

import org.jspecify.annotations.Nullable;

/**
 * Read-only access to a cascade's textures as of one step. They are too large to copy for every snapshot, so they must be
 * read before the sea is stepped again. Two are equal if they are of the same cascade and step.
 */
public final class CascadeTexels {
    private final CascadeMaps maps;
    private final long revision;

    CascadeTexels(CascadeMaps maps) {
        this.maps = maps;
        revision = maps.revision();
    }

    /**
     * Copies an int for each texel, row by row. From the lowest byte up it holds the slope along x, the slope along z,
     * the compression and the foam density. In the first three, 128 is zero and 255 is {@link CascadeSnapshot#slopeRange}.
     */
    public void copySurfaceTo(int[] dest) {
        int[] texels = current().texels();
        System.arraycopy(texels, 0, dest, 0, texels.length);
    }

    /** Copies four floats for each texel, row by row. The first three are the displacement along x, y and z, m. */
    public void copyDisplacementTo(float[] dest) {
        float[] texels = current().cascade().displacement();
        System.arraycopy(texels, 0, dest, 0, texels.length);
    }

    private CascadeMaps current() {
        if (maps.revision() != revision) {
            throw new IllegalStateException("The sea has been stepped since this snapshot was taken");
        }
        return maps;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CascadeTexels that && maps.equals(that.maps) && revision == that.revision;
    }

    @Override
    public int hashCode() {
        return 31 * maps.hashCode() + Long.hashCode(revision);
    }
}

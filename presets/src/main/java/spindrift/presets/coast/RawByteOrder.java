package spindrift.presets.coast;

/** Which byte of each sample comes first in a RAW heightmap. */
public enum RawByteOrder {
    LITTLE("Little-endian (Windows)"),
    BIG("Big-endian (Mac)");

    private final String label;

    RawByteOrder(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

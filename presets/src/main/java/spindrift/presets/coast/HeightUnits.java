package spindrift.presets.coast;

/** What the samples of a heightmap stand for. */
public enum HeightUnits {
    AUTO("Automatic"),
    METRES("Metres"),
    RANGE("Lowest to highest");

    private final String label;

    HeightUnits(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

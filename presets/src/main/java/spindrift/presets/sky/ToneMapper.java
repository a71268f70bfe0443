package spindrift.presets.sky;

/** The curve that turns linear radiance into display colours. */
public enum ToneMapper {
    /** Leaves dark and middle colours unchanged, and compresses only the highlights. */
    STANDARD("Standard"),
    AGX("AgX"),
    ACES("ACES"),
    FILMIC("Filmic");

    private final String label;

    ToneMapper(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

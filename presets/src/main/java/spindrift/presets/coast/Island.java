package spindrift.presets.coast;

/** The heightmaps that come with Spindrift. */
public enum Island {
    BAY("Sandy bay"),
    SURF("Surf island");

    private final String label;

    Island(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

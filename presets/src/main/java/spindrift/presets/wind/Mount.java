package spindrift.presets.wind;

/** What an emitter is attached to. */
public enum Mount {
    LEAD_SHIP("The first ship"),
    EVERY_SHIP("Every ship"),
    BURNING_SHIPS("Burning ships"),
    NAMED_SHIP("The ship named below"),
    WORLD("The world");
    private final String label;

    Mount(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

package spindrift.presets.wind;

/** What makes an emitter play. */
public enum Trigger {
    INTERVAL("After each wait"),
    GUST("As a gust rises"),
    LULL("In the lull after a gust");
    private final String label;

    Trigger(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

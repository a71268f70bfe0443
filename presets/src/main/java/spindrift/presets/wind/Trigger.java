package spindrift.presets.wind;

/** What makes an emitter play. */
public enum Trigger {
    INTERVAL("After each wait"),
    GUST("As a gust rises"),
    LULL("In the lull after a gust"),
    SLAM("When the hull slams"),
    ROLL("At the end of a roll"),
    WHITECAP("When a whitecap breaks"),
    SURF("When surf breaks");
    private final String label;

    Trigger(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }

    /** Returns whether it answers the waves or the ships, and not the wind alone. */
    public boolean needsSea() {
        return this != INTERVAL && this != GUST && this != LULL;
    }

    /** Returns whether it looks for its events around the emitter. */
    public boolean hasReach() {
        return this == WHITECAP || this == SURF;
    }
}

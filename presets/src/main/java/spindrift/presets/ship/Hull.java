package spindrift.presets.ship;

/** The built-in ships. */
public enum Hull {
    BOAT("Boat"),
    SLOOP("Sloop"),
    BRIG("Brig"),
    FRIGATE("Frigate");

    private final String label;

    Hull(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

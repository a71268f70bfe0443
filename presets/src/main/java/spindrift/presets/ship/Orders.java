package spindrift.presets.ship;

/** What a ship does while nobody is steering it. */
public enum Orders {
    COURSE("Hold course"),
    ANCHOR("Stay at anchor");
    private final String label;

    Orders(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

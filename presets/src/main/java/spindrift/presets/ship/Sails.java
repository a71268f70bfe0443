package spindrift.presets.ship;

/** How much sail a ship carries, from least to most. */
public enum Sails {
    FURLED("Furled"),
    REEFED("Reefed"),
    FULL("Full");
    private final String label;

    Sails(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

package spindrift.presets.wind;

/** Which layer of the wind sound plays in a zone. */
public enum ZoneLayer {
    OUTSIDE("Unchanged"),
    BREEZY("Breezy"),
    WINDY("Windy"),
    GUSTY("Gusty");
    private final String label;

    ZoneLayer(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

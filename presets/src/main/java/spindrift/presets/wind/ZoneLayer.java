package spindrift.presets.wind;

/** Which layer of the wind bed plays in a zone. */
public enum ZoneLayer {
    OUTSIDE("As outside"),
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

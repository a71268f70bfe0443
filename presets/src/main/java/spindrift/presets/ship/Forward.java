package spindrift.presets.ship;

/** The axis that the bow points along in a model file. With ±Y, the model is assumed to have Z up. */
public enum Forward {
    AUTO("Automatic"),
    PLUS_X("+X"),
    MINUS_X("−X"),
    PLUS_Z("+Z"),
    MINUS_Z("−Z"),
    PLUS_Y("+Y (Z up)"),
    MINUS_Y("−Y (Z up)");
    private final String label;

    Forward(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

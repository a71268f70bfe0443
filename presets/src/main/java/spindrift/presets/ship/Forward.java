package spindrift.presets.ship;

/** The axis of a model file along which its bow points. With ±Y the model is taken to have Z up. */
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

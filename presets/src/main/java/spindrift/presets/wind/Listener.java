package spindrift.presets.wind;

/** Where the audio listener is. */
public enum Listener {
    SHIP("On the lead ship"),
    CAMERA("At the camera");
    private final String label;

    Listener(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

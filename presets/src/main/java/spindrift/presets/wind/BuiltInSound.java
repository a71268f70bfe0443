package spindrift.presets.wind;

/** The sets of sounds that come with Spindrift. */
public enum BuiltInSound {
    CREAK("Rope creaks"),
    GROAN("Hull groans"),
    SAIL("Sail cracks"),
    BELL("Bell"),
    FIRE("Fire"),
    CANNON("Cannon"),
    BREAKER("Breaking waves"),
    SLAM("Hull slams");
    private final String label;

    BuiltInSound(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

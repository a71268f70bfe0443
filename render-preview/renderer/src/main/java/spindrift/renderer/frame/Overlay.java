package spindrift.renderer.frame;

/** The debug overlays that can be drawn over the picture. */
public enum Overlay {
    PHYSICS("Spheres, probes and forces"),
    WIND("Wind field"),
    EMITTERS("Emitters"),
    ZONES("Zones and target"),
    SPAWNERS("Spawners"),
    PROBE_BOXES("Probe boxes");
    private final String label;

    Overlay(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

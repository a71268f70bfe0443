package spindrift.presets.wind;

/** The shape of the wind inside a vorticle. */
public enum VorticleKind {
    NONE("None"),
    VORTEX("Vortex"),
    GUST("Linear gust"),
    BLAST("Outward blast"),
    UPDRAUGHT("Updraught");
    private final String label;

    VorticleKind(String label) {
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}

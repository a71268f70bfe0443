package spindrift.presets.water;

/** The shading terms of the water. */
public enum Layer {
    DIFFUSE("Diffuse", "Diffuse sunlight on the water."),
    SPECULAR("Specular", "The sun's glitter."),
    NORMAL("Normal detail", "The finest ripples, which change only the normals."),
    REFLECTION("Reflection", "The reflections of the sky, ships and land."),
    TINT("Depth and tint", "The colour from the tint ramp."),
    REFRACTION("Refraction", "What shows through the water, distorted by its waves."),
    SSS("Subsurface glow", "The light that comes through the crests."),
    FOAM("Foam", "Whitecaps, streaks and surf.");

    private final String label;
    private final String help;

    Layer(String label, String help) {
        this.label = label;
        this.help = help;
    }

    String help() {
        return help;
    }

    @Override
    public String toString() {
        return label;
    }
}

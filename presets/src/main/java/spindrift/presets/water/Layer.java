package spindrift.presets.water;

/** The parts that the water's look is put together from. */
public enum Layer {
    DIFFUSE("Diffuse", "The sun's light on the body of the water."),
    SPECULAR("Specular", "The sun's glitter."),
    NORMAL("Normal detail", "The finest ripples, which only tilt the light."),
    REFLECTION("Reflection", "The sky, ships and land in the water's mirror."),
    TINT("Depth and tint", "The colour from the tint ramp."),
    REFRACTION("Refraction", "What shows through the water, bent by its waves."),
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

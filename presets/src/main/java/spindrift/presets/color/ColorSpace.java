package spindrift.presets.color;

/** Where two colours are mixed. */
public enum ColorSpace {
    /** The channels as they are written. */
    SRGB("sRGB"),

    /** Ottosson's perceptual space, in which a blend neither darkens nor greys on the way. */
    OKLAB("Oklab");

    private final String label;

    ColorSpace(String label) {
        this.label = label;
    }

    /** From sRGB channels to this space. */
    public double[] enter(double[] srgb) {
        return this == OKLAB ? Oklab.fromSrgb(srgb) : srgb;
    }

    /** From this space to sRGB channels. */
    public double[] leave(double[] coordinates) {
        return this == OKLAB ? Oklab.toSrgb(coordinates) : coordinates;
    }

    @Override
    public String toString() {
        return label;
    }
}

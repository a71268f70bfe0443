package spindrift.presets.color;

import java.util.stream.IntStream;

/** The colour space in which a ramp is interpolated. */
public enum ColorSpace {
    /** Interpolates the encoded sRGB channels. */
    SRGB("sRGB"),

    /** Ottosson's perceptual space, in which a blend keeps its brightness and saturation. */
    OKLAB("Oklab");

    private final String label;

    ColorSpace(String label) {
        this.label = label;
    }

    /** Converts sRGB channels to this space. */
    public double[] fromSrgb(double[] srgb) {
        return this == OKLAB ? Oklab.fromSrgb(srgb) : srgb;
    }

    /** Converts coordinates in this space to sRGB channels. */
    public double[] toSrgb(double[] coordinates) {
        return this == OKLAB ? Oklab.toSrgb(coordinates) : coordinates;
    }

    /** Returns the sRGB channels that lie {@code weight} of the way from one colour to another, in this space. */
    public double[] mix(double[] fromColor, double[] toColor, double weight) {
        double[] from = fromSrgb(fromColor);
        double[] to = fromSrgb(toColor);
        return toSrgb(IntStream.range(0, from.length)
                .mapToDouble(i -> from[i] + weight * (to[i] - from[i]))
                .toArray());
    }

    @Override
    public String toString() {
        return label;
    }
}

package spindrift.presets.color;

/** The sRGB transfer function, which converts between encoded values and linear light. */
public final class Srgb {
    private Srgb() {}

    public static double toLinear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    public static double fromLinear(double linear) {
        return linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }
}

package spindrift.pipeline.bake;

import spindrift.simulation.math.ShaderMath;

/** How a picture's samples are stored. */
public enum ImageFormat {
    EXR("Half-float EXR", "exr", 1.25),
    PNG16("16-bit PNG", "png", 1.65),
    PNG8("8-bit PNG", "png", 0.7);

    private static final float GREATEST_HALF = 65504;
    private static final float LEAST_NORMAL_HALF = 0x1p-14f;

    private final String label;
    private final String extension;
    private final double usualBytes;

    ImageFormat(String label, String extension, double usualBytes) {
        this.label = label;
        this.extension = extension;
        this.usualBytes = usualBytes;
    }

    String extension() {
        return extension;
    }

    /** What a sample of a frame takes on disk. */
    double usualBytes() {
        return usualBytes;
    }

    /** That of normal maps, which are always PNG. */
    ImageFormat ofNormals() {
        return this == PNG8 ? PNG8 : PNG16;
    }

    /** A PNG holds 0 to 1. */
    short bits(double value) {
        if (this == EXR) {
            return half((float) value);
        }
        return (short) Math.round(ShaderMath.saturate(value) * (this == PNG8 ? 0xff : 0xffff));
    }

    /** The nearest IEEE 754 half float. */
    private static short half(float value) {
        int sign = value < 0 ? 0x8000 : 0;
        float size = Math.min(Math.abs(value), GREATEST_HALF);
        if (size < LEAST_NORMAL_HALF) {
            return (short) (sign | Math.round(size * 0x1p24f));
        }
        int rounded = (Float.floatToIntBits(size) + (1 << 12)) >> 13;
        return (short) (sign | (rounded - ((127 - 15) << 10)));
    }

    @Override
    public String toString() {
        return label;
    }
}

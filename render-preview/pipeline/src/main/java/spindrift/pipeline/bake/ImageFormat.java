package spindrift.pipeline.bake;

import spindrift.simulation.math.ShaderMath;

/** The file format and bit depth of a baked image. */
public enum ImageFormat {
    EXR("Half-float EXR", "exr", 1.25),
    PNG16("16-bit PNG", "png", 1.65),
    PNG8("8-bit PNG", "png", 0.7);

    private final String label;
    private final String extension;
    private final double typicalBytes;

    ImageFormat(String label, String extension, double typicalBytes) {
        this.label = label;
        this.extension = extension;
        this.typicalBytes = typicalBytes;
    }

    String extension() {
        return extension;
    }

    /** Returns the typical size of one compressed sample on disk, in bytes. */
    double typicalBytes() {
        return typicalBytes;
    }

    /** Returns the format of normal maps, which are always PNG. */
    ImageFormat normalMapFormat() {
        return this == PNG8 ? PNG8 : PNG16;
    }

    /** Encodes one sample. PNG values are clamped to 0 to 1. */
    short encode(double value) {
        if (this == EXR) {
            return HalfFloat.of((float) value);
        }
        return (short) Math.round(ShaderMath.saturate(value) * (this == PNG8 ? 0xff : 0xffff));
    }

    @Override
    public String toString() {
        return label;
    }
}

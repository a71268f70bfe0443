package spindrift.pipeline.bake;

/** Converts to IEEE 754 half floats, which Java 17 lacks. */
public final class HalfFloat {
    private static final float MAX = 65504;
    private static final float MIN_NORMAL = 0x1p-14f;

    private HalfFloat() {}
    /** Returns the bits of the nearest half float. */
    public static short of(float value) {
        int sign = value < 0 ? 0x8000 : 0;
        float size = Math.min(Math.abs(value), MAX);
        if (size < MIN_NORMAL) {
            return (short) (sign | Math.round(size * 0x1p24f));
        }
        int rounded = (Float.floatToIntBits(size) + (1 << 12)) >> 13;
        return (short) (sign | (rounded - ((127 - 15) << 10)));
    }
}

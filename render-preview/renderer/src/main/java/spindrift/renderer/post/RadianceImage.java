package spindrift.renderer.post;

/** A picture in linear light, with the top row first. It starts black. */
public final class RadianceImage {
    private static final int CHANNELS = 3;
    private static final int RGBA = 4;

    private final int width;
    private final int height;
    private final float[] values;

    public RadianceImage(int width, int height) {
        this.width = width;
        this.height = height;
        values = new float[CHANNELS * width * height];
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns a pixel's red, green or blue, for channel 0, 1 or 2. */
    public float get(int column, int row, int channel) {
        return values[CHANNELS * (row * width + column) + channel];
    }

    /** Adds a picture of four floats for each pixel, times a weight. Negative values and NaN count as black. */
    void add(float[] rgba, double weight) {
        for (int i = 0; i < values.length; i++) {
            float value = rgba[i / CHANNELS * RGBA + i % CHANNELS];
            if (value > 0) {
                values[i] += (float) (weight * value);
            }
        }
    }
}

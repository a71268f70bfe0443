package spindrift.preview;

/** How much detail is simulated and drawn. It never changes the big waves, or how ships move. */
public enum Quality {
    DRAFT("Draft", 9, 256, 4),
    NORMAL("Normal", 6, 512, 8),
    HIGH("High", 4, 1024, 16);

    private final String label;
    private final int cellPixels;
    private final int skyMapSize;
    private final int stillSamples;

    Quality(String label, int cellPixels, int skyMapSize, int stillSamples) {
        this.label = label;
        this.cellPixels = cellPixels;
        this.skyMapSize = skyMapSize;
        this.stillSamples = stillSamples;
    }

    /** Returns the width on screen of a cell of the water's grid. */
    public int cellPixels() {
        return cellPixels;
    }

    /** Returns the width of the texture that the sky is reflected from. */
    public int skyMapSize() {
        return skyMapSize;
    }

    /** Returns how many jittered frames are averaged into a still. */
    public int stillSamples() {
        return stillSamples;
    }

    @Override
    public String toString() {
        return label;
    }
}

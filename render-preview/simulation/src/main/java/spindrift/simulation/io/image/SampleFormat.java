package spindrift.simulation.io.image;

/** How an image file stores its samples. */
public record SampleFormat(Kind kind, int bits) {
    public static final SampleFormat FLOAT = new SampleFormat(Kind.FLOAT, 32);

    public enum Kind {
        UNSIGNED,
        SIGNED,
        FLOAT
    }

    public static SampleFormat unsigned(int bits) {
        return new SampleFormat(Kind.UNSIGNED, bits);
    }

    public boolean isFloat() {
        return kind == Kind.FLOAT;
    }

    /** Returns the stored value that stands for white. */
    public double white() {
        return isFloat() ? 1 : Math.pow(2, kind == Kind.SIGNED ? bits - 1 : bits) - 1;
    }
}

package spindrift.simulation.io.sound;

/** An open sound file, to be read from start to end. */
public interface SampleStream extends AutoCloseable {
    /** Returns the sample rate, Hz. */
    double rate();

    int channels();

    long frames();

    /** Fills an array with whole interleaved frames, and returns the number of samples: 0 at the end. */
    int read(float[] samples);

    @Override
    default void close() {}
}

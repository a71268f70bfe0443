package spindrift.simulation.io.sound;

import spindrift.simulation.io.AssetException;

/** An open sound file, to be read from start to end. */
public interface SampleStream extends AutoCloseable {
    /** Returns the sample rate, Hz. */
    double rate();

    int channels();

    /** Returns the next few whole frames, interleaved, or no samples at the end. */
    float[] next() throws AssetException;

    @Override
    void close();
}

package spindrift.simulation.io.sound;

/** A sound file as it is, ready to be read from start to end while its bytes are held. */
public interface SampleStream extends AutoCloseable {
    /** Frames to a second. */
    double rate();

    int channels();

    long frames();

    /** Fills an array with whole frames, channel by channel, and returns how many samples it gave: 0 at the end. */
    int read(float[] samples);

    @Override
    default void close() {}
}

package spindrift.simulation.io.sound;

import java.nio.ByteBuffer;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.NativeDecoders;

/** Decodes Ogg Vorbis sounds. {@link NativeDecoders} finds the implementation. */
public interface OggDecoder {
    /** Takes a whole file in direct memory, which must stay valid until the stream is closed. */
    SampleStream open(ByteBuffer bytes) throws AssetException;
}

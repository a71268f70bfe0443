package spindrift.simulation.io.sound;

import java.nio.file.Path;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.NativeDecoders;

/** Opens sound files. {@link NativeDecoders} finds the one that reads all formats. */
public interface SoundDecoder {
    SampleStream open(Path file) throws AssetException;
}

package spindrift.simulation.io.image;

import java.nio.file.Path;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.NativeDecoders;

/** Decodes one format of image. {@link NativeDecoders} finds the implementations. */
public interface ImageDecoder {
    /** Returns whether a file is of this format. {@code header} has its first four bytes, one to a character. */
    boolean accepts(String header);

    FloatImage read(Path file, ImageLimits limits) throws AssetException;
}

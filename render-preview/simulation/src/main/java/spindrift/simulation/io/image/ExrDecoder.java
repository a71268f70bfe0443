package spindrift.simulation.io.image;

import java.nio.ByteBuffer;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.NativeDecoders;

/** Decodes OpenEXR images. {@link NativeDecoders} finds the implementation. */
public interface ExrDecoder {
    /** Takes a whole file in direct memory. */
    FloatImage decode(ByteBuffer bytes, ImageLimits limits) throws AssetException;
}

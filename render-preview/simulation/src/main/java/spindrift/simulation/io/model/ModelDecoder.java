package spindrift.simulation.io.model;

import java.util.function.Consumer;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.NativeDecoders;

/** Reads 3D models. {@link NativeDecoders} finds the implementation. */
public interface ModelDecoder {
    /** The first words of the warning about textures. */
    String LOST_TEXTURES = "drawn in plain colours where these textures cannot be used: ";

    /** Reports each texture that cannot be used to {@code warnings}, in words that follow the file's name. */
    Mesh read(String reference, Consumer<String> warnings) throws AssetException;
}

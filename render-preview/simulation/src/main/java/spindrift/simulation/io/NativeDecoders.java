package spindrift.simulation.io;

import java.util.ServiceLoader;

/** Finds the decoders that need native code. This jar declares their interfaces, and the renderer's jar provides them. */
public final class NativeDecoders {
    private NativeDecoders() {}

    /**
     * Returns the decoder of a type that is on the class path.
     *
     * @param format what the file is, for the error message, such as "an EXR image"
     */
    public static <T> T find(Class<T> type, String format) throws AssetException {
        return ServiceLoader.load(type, type.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new AssetException(
                        "it is " + format + ", which needs spindrift:render-preview on the class path"));
    }
}

package spindrift.simulation.io;

import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Finds the decoders that need libraries. This jar declares their interfaces, and the renderer's jar provides them. */
public final class NativeDecoders {
    private NativeDecoders() {}

    /** Returns the decoders of a type that are on the class path. */
    public static <T> Stream<T> all(Class<T> type) {
        return ServiceLoader.load(type, type.getClassLoader()).stream().map(ServiceLoader.Provider::get);
    }

    /**
     * Returns the decoder of a type that is on the class path.
     *
     * @param format what the file is, for the error message, such as "an EXR image"
     */
    public static <T> T find(Class<T> type, String format) throws AssetException {
        return all(type).findFirst().orElseThrow(() -> missing(format));
    }

    /** Returns the error for a file whose decoder is not on the class path. */
    public static AssetException missing(String format) {
        return new AssetException("it is " + format + ", which needs spindrift:render-preview on the class path");
    }
}

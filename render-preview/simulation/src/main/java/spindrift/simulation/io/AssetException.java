package spindrift.simulation.io;

import java.io.IOException;
import spindrift.presets.io.FileErrors;

/** One of the artist's files cannot be used. The message tells the artist why; the caller adds the file's name. */
public final class AssetException extends Exception {
    public AssetException(IOException cause) {
        super(FileErrors.explain(cause), cause);
    }

    public AssetException(String problem) {
        super(problem);
    }

    public AssetException(String problem, Throwable cause) {
        super(problem, cause);
    }
}

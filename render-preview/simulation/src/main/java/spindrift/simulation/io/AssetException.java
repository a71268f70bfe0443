package spindrift.simulation.io;

import java.io.IOException;
import spindrift.presets.io.FileErrors;

/** One of the artist's files will not do. The message says why, in words fit to show; the caller names the file. */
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

package spindrift.preview.asset;

import java.io.IOException;
import spindrift.presets.disk.FileTrouble;

/** One of the artist's files will not do. The message says why, in words fit to show; the caller names the file. */
public final class AssetException extends Exception {
    public AssetException(IOException cause) {
        super(FileTrouble.explain(cause), cause);
    }

    public AssetException(String problem) {
        super(problem);
    }

    public AssetException(String problem, Throwable cause) {
        super(problem, cause);
    }
}

package spindrift.preview.asset;

/** One of the artist's files will not do. The message says why, in words fit to show; the caller names the file. */
public final class AssetException extends Exception {
    AssetException(String problem) {
        super(problem);
    }

    AssetException(String problem, Throwable cause) {
        super(problem, cause);
    }
}

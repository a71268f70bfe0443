package spindrift.presets.file;

/** A preset could not be opened or saved. The message names the file and is fit to show to an artist. */
public final class PresetException extends Exception {
    PresetException(String source, String problem) {
        super(source + ": " + problem);
    }

    PresetException(String source, String problem, Throwable cause) {
        super(source + ": " + problem, cause);
    }
}

package spindrift.presets.file;

import org.jspecify.annotations.Nullable;

/** A preset or a table could not be opened or saved. The message names the file and can be shown to the user. */
public sealed class PresetException extends Exception permits ParentException {
    private final String problem;

    public PresetException(String source, String problem) {
        this(source, problem, null);
    }

    public PresetException(String source, String problem, @Nullable Throwable cause) {
        super(source + ": " + problem, cause);
        this.problem = problem;
    }

    /** Returns the message without the file name. */
    public String problem() {
        return problem;
    }
}

package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import spindrift.presets.io.FileErrors;

/** Thrown when a command's input, other than the preset, is invalid. */
final class BadInputException extends Exception {
    BadInputException(String message) {
        super(message);
    }

    static BadInputException notWritten(Path file, IOException cause) {
        return new BadInputException(file + ": not written: " + FileErrors.explain(cause));
    }
}

package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import spindrift.presets.io.FileErrors;

/** Something that a command was given, other than the preset, will not do. */
final class BadInputException extends Exception {
    BadInputException(String message) {
        super(message);
    }

    static BadInputException notWritten(Path file, IOException cause) {
        return new BadInputException(file + ": not written: " + FileErrors.explain(cause));
    }
}

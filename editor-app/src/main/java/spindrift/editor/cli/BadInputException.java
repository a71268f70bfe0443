package spindrift.editor.cli;

/** Something that a command was given, other than the preset, will not do. */
final class BadInputException extends Exception {
    BadInputException(String message) {
        super(message);
    }
}

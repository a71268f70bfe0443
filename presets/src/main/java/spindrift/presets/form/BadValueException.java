package spindrift.presets.form;

/** A JSON value that its parameter does not allow. The message has the path, what was found and what is allowed. */
public final class BadValueException extends RuntimeException {
    BadValueException(String message) {
        super(message);
    }
}

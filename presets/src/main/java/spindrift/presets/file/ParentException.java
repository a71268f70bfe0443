package spindrift.presets.file;

/** A preset cannot be opened because its parent cannot. */
public final class ParentException extends PresetException {
    ParentException(String source, String reference, PresetException cause) {
        super(source, "extends: its parent \"" + reference + "\" cannot be opened. " + cause.getMessage(), cause);
    }
}

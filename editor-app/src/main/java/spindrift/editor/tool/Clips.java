package spindrift.editor.tool;

import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import spindrift.editor.document.Field;
import spindrift.editor.storage.Disk;
import spindrift.presets.file.Snippet;

/** Carries ramps and keys over the system's clipboard, and so between windows. */
final class Clips {
    private Clips() {}

    /** A tool whose content can be copied and pasted. */
    interface Holder {
        void copy();

        void paste();
    }

    static <T> void copy(Field<T> field) {
        put(Snippet.write(field.kind(), field.get()));
    }

    static <T> void paste(Field<T> field, String step, Disk disk) {
        String text = text();
        disk.run(
                "Could not paste",
                () -> Snippet.read("The clipboard", field.kind(), text),
                value -> field.apply(step, value));
    }

    static void put(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    static String text() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }
}

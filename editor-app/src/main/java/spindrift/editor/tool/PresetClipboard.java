package spindrift.editor.tool;

import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.file.JsonSnippet;

/** Carries ramps and keys over the system's clipboard, and so between windows. */
final class PresetClipboard {
    private PresetClipboard() {}

    /** A tool whose content can be copied and pasted. */
    interface Holder {
        void copy();

        void paste();
    }

    static <T> void copy(ParameterBinding<T> field) {
        put(JsonSnippet.write(field.kind(), field.get()));
    }

    static <T> void paste(ParameterBinding<T> field, String step, FileTaskQueue disk) {
        String text = text();
        disk.run(
                "Could not paste",
                () -> JsonSnippet.read("The clipboard", field.kind(), text),
                value -> field.apply(step, value));
    }

    static void put(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    static String text() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }
}

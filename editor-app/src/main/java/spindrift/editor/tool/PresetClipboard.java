package spindrift.editor.tool;

import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.file.JsonSnippet;

/** Copies ramps and keys through the system clipboard, so that they can be pasted into another window. */
final class PresetClipboard {
    private PresetClipboard() {}

    /** A tool whose content can be copied and pasted. */
    interface Target {
        void copy();

        void paste();
    }

    static <T> void copy(ParameterBinding<T> binding) {
        put(JsonSnippet.write(binding.type(), binding.get()));
    }

    static <T> void paste(ParameterBinding<T> binding, String step, FileTaskQueue fileTasks) {
        String text = text();
        fileTasks.run(
                "Could not paste",
                () -> JsonSnippet.read("The clipboard", binding.type(), text),
                value -> binding.apply(step, value));
    }

    static void put(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    static String text() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }
}

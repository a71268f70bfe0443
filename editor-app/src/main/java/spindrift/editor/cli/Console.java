package spindrift.editor.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.function.DoubleConsumer;
import spindrift.presets.Preset;
import spindrift.presets.file.JsonPrinter;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.Decimals;
import spindrift.renderer.assets.SceneAssets;
import tools.jackson.databind.JsonNode;

/** Wraps the standard streams. Output is UTF-8 with {@code \n}, on every system and in every locale. */
final class Console {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;

    Console(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.err = new PrintWriter(err, false, StandardCharsets.UTF_8);
    }

    /** On Windows, {@code available()} fails for some pipes, which makes {@code System.in} unreadable. */
    static InputStream standardInput() {
        return new FileInputStream(FileDescriptor.in) {
            @Override
            public int available() {
                try {
                    return super.available();
                } catch (IOException unknown) {
                    return 0;
                }
            }
        };
    }

    InputStream in() {
        return in;
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    /** Opens a preset, and prints its warnings. */
    Opened open(String fileOrName) throws PresetException {
        Opened opened = PresetFiles.find(fileOrName);
        opened.warnings().forEach(this::warn);
        return opened;
    }

    /** Loads a preset's assets, and prints any problems as warnings. */
    SceneAssets assets(Preset preset) {
        SceneAssets assets = SceneAssets.of(preset);
        assets.problems().forEach(this::warn);
        return assets;
    }

    void line(String text) {
        out.print(text + "\n");
    }

    /** Rounds a number for printing: to at most this many decimals, with no exponent and no trailing zeros. */
    static BigDecimal number(double value, int decimals) {
        return Decimals.toBigDecimal(Decimals.round(value, decimals));
    }

    void json(JsonNode result) {
        out.print(JsonPrinter.print(result));
    }

    /** Prints JSON, or a line for each of its values. */
    void result(JsonNode result, boolean asJson) {
        if (asJson) {
            json(result);
        } else {
            lines("", result);
        }
    }

    private void lines(String name, JsonNode node) {
        if (node.isObject()) {
            node.forEachEntry((field, value) -> lines((name + " " + field).strip(), value));
        } else {
            line(name + ": " + (node.isString() ? node.stringValue() : node.toString()));
        }
    }

    /** Returns a listener that prints a long job's progress in steps of 10 %. */
    DoubleConsumer progress() {
        int[] tenths = {0};
        return done -> {
            if ((int) (10 * done) > tenths[0]) {
                tenths[0] = (int) (10 * done);
                err.print(10 * tenths[0] + " %\n");
                err.flush();
            }
        };
    }

    synchronized void warn(String message) {
        err.print("warning: " + message + "\n");
        err.flush();
    }

    void error(String message) {
        out.flush();
        err.print("error: " + message + "\n");
    }

    void flush() {
        out.flush();
        err.flush();
    }
}

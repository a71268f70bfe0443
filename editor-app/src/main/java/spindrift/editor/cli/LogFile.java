package spindrift.editor.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.apache.commons.io.output.TeeOutputStream;
import spindrift.presets.io.FileErrors;

/** Copies the editor's standard error to a file, because an editor started from its icon has no console. */
final class LogFile {
    private static final long MAX_BYTES = 1 << 20;

    private LogFile() {}

    /** Returns the new standard error. If the log cannot be written, the editor runs without one. */
    static PrintStream start(Path file) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            boolean full = file.toFile().length() > MAX_BYTES;
            OutputStream log = new FileOutputStream(file.toFile(), !full);
            log.write((Instant.now() + " " + Main.Version.name() + " started\n").getBytes(StandardCharsets.UTF_8));
            System.setErr(new PrintStream(new TeeOutputStream(System.err, log), true, StandardCharsets.UTF_8));
        } catch (IOException e) {
            System.err.println("warning: " + file + ": cannot write the log: " + FileErrors.explain(e));
        }
        return System.err;
    }
}

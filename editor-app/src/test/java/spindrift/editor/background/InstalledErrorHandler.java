package spindrift.editor.background;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Installs an {@link UncaughtErrors} for the length of a test, as the editor does, and records its output. */
public final class InstalledErrorHandler implements BeforeEachCallback, AfterEachCallback {
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private Thread.UncaughtExceptionHandler previous;

    @Override
    public void beforeEach(ExtensionContext context) {
        UncaughtErrors errors = new UncaughtErrors(new PrintStream(log, true, StandardCharsets.UTF_8), Runnable::run);
        errors.message().subscribe((before, message) -> messages.add(message));
        previous = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler(errors);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Thread.setDefaultUncaughtExceptionHandler(previous);
    }

    /** Waits for the status bar's next message. Returns null if none comes. */
    public String nextMessage() throws InterruptedException {
        return messages.poll(20, TimeUnit.SECONDS);
    }

    public String log() {
        return log.toString(StandardCharsets.UTF_8);
    }
}

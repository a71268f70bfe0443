package spindrift.editor.background;

import java.io.PrintStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import spindrift.simulation.threads.Threads;

/**
 * Writes the uncaught exceptions of every thread to the log, and publishes the latest for the status bar. A thread that
 * carries on after an exception sends it here with {@link Threads#report}.
 */
public final class UncaughtErrors implements Thread.UncaughtExceptionHandler {
    private final PrintStream log;
    private final Executor uiThread;
    private final StringProperty message = new SimpleStringProperty("");

    /** Work that is retried may fail in the same way many times a second, so each origin is logged once. */
    private final Set<Origin> loggedOrigins = ConcurrentHashMap.newKeySet();

    private record Origin(Class<?> type, List<StackTraceElement> stack) {}

    public UncaughtErrors(PrintStream log, Executor uiThread) {
        this.log = log;
        this.uiThread = uiThread;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (loggedOrigins.add(new Origin(error.getClass(), List.of(error.getStackTrace())))) {
            log.println(Instant.now() + " error in " + thread.getName());
            error.printStackTrace(log);
        }
        String text = "Error in " + thread.getName() + " (see the log): " + describe(error);
        uiThread.execute(() -> message.set(text));
    }

    /** Returns the exception's type and the first line of its message. */
    static String describe(Throwable error) {
        String type = error.getClass().getSimpleName();
        return Optional.ofNullable(error.getMessage())
                .flatMap(text -> text.lines().findFirst())
                .map(line -> type + ": " + line)
                .orElse(type);
    }

    /** Returns the latest error as one line, or an empty string if there is none or it has been dismissed. */
    public ObservableValue<String> message() {
        return message;
    }

    public void dismiss() {
        message.set("");
    }
}

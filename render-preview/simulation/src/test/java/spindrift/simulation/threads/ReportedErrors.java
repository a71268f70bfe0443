package spindrift.simulation.threads;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Collects what any thread reports to its uncaught exception handler during a test. */
public final class ReportedErrors implements BeforeEachCallback, AfterEachCallback {
    private final BlockingQueue<Throwable> errors = new LinkedBlockingQueue<>();
    private Thread.UncaughtExceptionHandler previous;

    @Override
    public void beforeEach(ExtensionContext context) {
        previous = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> errors.add(error));
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Thread.setDefaultUncaughtExceptionHandler(previous);
    }

    /** Waits for the next error. Returns null if none comes. */
    public Throwable next() throws InterruptedException {
        return errors.poll(20, TimeUnit.SECONDS);
    }
}

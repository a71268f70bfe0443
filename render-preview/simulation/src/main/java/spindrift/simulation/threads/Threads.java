package spindrift.simulation.threads;

import java.util.concurrent.TimeUnit;

/** Slow work runs on a daemon thread, and an interrupt asks it to give up. */
public final class Threads {
    private static final long STOP_TIMEOUT_SECONDS = 5;

    private Threads() {}

    /** One round of a worker thread's loop. */
    @FunctionalInterface
    public interface Step {
        void run() throws InterruptedException;
    }

    /** Returns a daemon thread that has not been started. Its name appears in error messages. */
    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Passes an error to this thread's uncaught exception handler without ending the thread. */
    public static void report(Throwable error) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    }

    /** Runs an action, and {@linkplain #report reports} whatever it throws. */
    public static void runReportingErrors(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | Error e) {
            report(e);
        }
    }

    /**
     * Repeats a step until this thread is interrupted, and {@linkplain #report reports} whatever it throws. The step
     * must begin by waiting, or one that always fails would keep a core busy.
     */
    public static void repeatUntilInterrupted(Step step) {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                step.run();
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            } catch (RuntimeException | Error e) {
                report(e);
            }
        }
    }

    public static void throwIfInterrupted() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Waits for it, because a driver may crash if the process ends in the middle of a picture or a sound. */
    public static void stop(Thread thread) {
        thread.interrupt();
        try {
            thread.join(TimeUnit.SECONDS.toMillis(STOP_TIMEOUT_SECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

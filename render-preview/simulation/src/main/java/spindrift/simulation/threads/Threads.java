package spindrift.simulation.threads;

import java.util.concurrent.TimeUnit;

/** Slow work runs on a daemon thread, and an interrupt asks it to give up. */
public final class Threads {
    private static final long STOP_TIMEOUT_SECONDS = 5;

    private Threads() {}

    /** It has not been started. */
    public static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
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

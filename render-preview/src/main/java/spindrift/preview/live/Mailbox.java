package spindrift.preview.live;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** Hands values to one thread. A new value replaces one that has not been collected. */
final class Mailbox<T> {
    private final BlockingQueue<T> slot = new ArrayBlockingQueue<>(1);

    synchronized void post(T value) {
        slot.clear();
        slot.add(value);
    }

    T take() throws InterruptedException {
        return slot.take();
    }

    Optional<T> poll(double seconds) throws InterruptedException {
        return Optional.ofNullable(slot.poll((long) (seconds * 1e9), TimeUnit.NANOSECONDS));
    }
}

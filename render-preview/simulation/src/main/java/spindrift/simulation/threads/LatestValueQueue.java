package spindrift.simulation.threads;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** Passes values to one thread. A new value replaces one that has not been taken. */
public final class LatestValueQueue<T> {
    private final BlockingQueue<T> slot = new ArrayBlockingQueue<>(1);

    public synchronized void post(T value) {
        slot.clear();
        slot.add(value);
    }

    public boolean isEmpty() {
        return slot.isEmpty();
    }

    public T take() throws InterruptedException {
        return slot.take();
    }

    public Optional<T> poll(double seconds) throws InterruptedException {
        return Optional.ofNullable(slot.poll((long) (seconds * 1e9), TimeUnit.NANOSECONDS));
    }
}

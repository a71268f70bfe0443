package spindrift.preview.live;

import java.util.function.Consumer;
import spindrift.preview.Threads;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.scenery.SceneryMaker;

/** Makes scenery on a thread of its own, always for the newest preset, while the sea goes on with what it has. */
public final class LiveScenery implements AutoCloseable {
    /** How often the artist's files are looked at, to see whether they have been saved again. */
    private static final double SECONDS_BETWEEN_LOOKS = 1;

    private final Mailbox<Scenery.Order> mailbox = new Mailbox<>();
    private final Consumer<Scenery> listener;
    private final Thread thread = Threads.daemon("scenery", this::run);

    private LiveScenery(Consumer<Scenery> listener) {
        this.listener = listener;
    }

    /** The listener is called on the new thread. */
    public static LiveScenery start(Consumer<Scenery> listener) {
        LiveScenery scenery = new LiveScenery(listener);

        scenery.thread.start();
        return scenery;
    }

    /** Asks for scenery, in place of any order that has not been begun. It never waits. */
    public void post(Scenery.Order order) {
        mailbox.post(order);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void run() {
        SceneryMaker maker = new SceneryMaker();
        try {
            Scenery made = maker.make(mailbox.take());
            listener.accept(made);
            while (!Thread.interrupted()) {
                Scenery next = maker.make(mailbox.poll(SECONDS_BETWEEN_LOOKS).orElse(made.order()));
                if (!next.equals(made)) {
                    made = next;
                    listener.accept(made);
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}

package spindrift.preview.live;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.preview.Quality;
import spindrift.preview.Threads;
import spindrift.preview.asset.Picture;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.wind.Block;
import spindrift.preview.world.World;

/**
 * Draws on a thread of its own. While the sea moves or the artist drags, it draws as large as time allows; left alone
 * on a paused sea, it sharpens the picture and then sleeps.
 */
public final class LivePreview implements AutoCloseable {
    private static final double SHORTEST_FRAME_SECONDS = 1.0 / 60;

    /** A hand that has been still for this long has stopped dragging. */
    private static final double SECONDS_BEFORE_SHARPENING = 0.15;

    /** A preview that fails sooner than this after its start would fail again on the same request. */
    private static final double SHORTEST_RUN_SECONDS = 10;

    /** Only the first window of a process is slow enough to be worth it. */
    private static final AtomicBoolean WARMED = new AtomicBoolean();

    /** Called on the preview's thread. */
    public interface Listener {
        /** Offers a picture. It stays untouched, and no other is offered, until {@code release} is run. */
        void show(Picture picture, Frame frame, Runnable release);

        /** Offers what one step of the world sounds like. It must not wait. */
        void hear(Block block);

        /** There will be no pictures at all. The message is fit to show to an artist. */
        void fail(String message);

        /** The preview has met a fault, and starts again: at once or, if it has only just done so, at the next request. */
        void stumble(String message);
    }

    private final Listener listener;
    private final Mailbox<Request> mailbox = new Mailbox<>();
    private final Handover handover;
    private final Resolution resolution = new Resolution();
    private final Thread thread = Threads.daemon("preview", this::run);

    private @Nullable Request latest;
    private double followedAt;

    private LivePreview(Listener listener) {
        this.listener = listener;
        handover = new Handover(listener);
    }

    public static LivePreview start(Listener listener) {
        LivePreview preview = new LivePreview(listener);

        preview.thread.start();
        return preview;
    }

    /** Asks for a picture, in place of any earlier request. It never waits. */
    public void post(Request request) {
        mailbox.post(request);
    }

    @Override
    public void close() {
        Threads.stop(thread);
    }

    private void run() {
        try {
            while (!Thread.interrupted()) {
                double started = now();
                try (Studio studio = new Studio(listener::hear)) {
                    serve(studio, latest == null ? first(studio) : latest);
                } catch (RuntimeException | OutOfMemoryError e) {
                    System.getLogger("spindrift").log(System.Logger.Level.ERROR, "The preview failed", e);
                    listener.stumble(
                            "The preview failed, and was started again. Your preset is untouched. (" + e + ")");
                    latest = now() - started < SHORTEST_RUN_SECONDS
                            ? mailbox.take()
                            : mailbox.poll(0).orElse(latest);
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } catch (NoGlException e) {
            listener.fail(String.valueOf(e.getMessage()));
        }
    }

    /** The window takes a while to ask for its first picture. */
    private Request first(Studio studio) throws InterruptedException {
        Optional<Request> waiting = mailbox.poll(0);
        if (waiting.isPresent()) {
            return waiting.get();
        }
        if (!WARMED.getAndSet(true)) {
            studio.warmUp();
        }
        return mailbox.take();
    }

    private void serve(Studio studio, Request first) throws InterruptedException {
        Request request = first;
        followedAt = now();
        Optional<World> ahead = Optional.empty();
        while (!Thread.currentThread().isInterrupted()) {
            latest = request;
            if (!request.isVisible()) {
                ahead = Optional.empty();
                request = mailbox.take();
                continue;
            }
            double start = now();
            boolean playing = request.playback().playing();
            Quality quality = request.quality().orElse(resolution.tier(playing));
            World world = ahead.isPresent() ? ahead.get() : follow(studio, request, quality);
            double scale = resolution.scale();
            studio.draw(world, request.shot(scale));
            Function<Effort, Frame> frame = Frame.of(request, world, false);
            // The next step is simulated while the driver draws this one. An edit that comes meanwhile takes another.
            ahead = playing && !request.timed() ? Optional.of(follow(studio, request, quality)) : Optional.empty();
            double waited = handover.show(studio, request, () -> frame.apply(studio.effort(world, scale)));
            resolution.record(now() - start - waited, request.width() * request.height());
            if (playing) {
                TimeUnit.MICROSECONDS.sleep((long) (1e6 * (start + SHORTEST_FRAME_SECONDS - now())));
                Optional<Request> next = mailbox.poll(0);
                ahead = ahead.filter(unused -> next.isEmpty());
                request = next.orElse(request);
            } else {
                request = sharpen(studio, world, request);
            }
        }
    }

    private World follow(Studio studio, Request request, Quality quality) {
        double before = followedAt;
        followedAt = now();
        return studio.follow(request, quality, followedAt - before);
    }

    /** Adds shots to a still picture for as long as nothing changes, and returns the next request. */
    private Request sharpen(Studio studio, World world, Request request) throws InterruptedException {
        int samples = world.quality().stillSamples();
        for (int sample = 0; sample < samples; sample++) {
            Optional<Request> next = mailbox.poll(sample == 0 ? SECONDS_BEFORE_SHARPENING : 0);
            if (next.isPresent()) {
                return next.get();
            }
            studio.draw(world, request.shot(1).asSample(sample, samples));
            Function<Effort, Frame> frame = Frame.of(request, world, sample == samples - 1);
            handover.show(studio, request, () -> frame.apply(studio.effort(world, 1)));
        }
        return mailbox.take();
    }

    private static double now() {
        return System.nanoTime() / 1e9;
    }
}

package spindrift.renderer.preview;

import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import spindrift.renderer.frame.FrameSettings;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.threads.Threads;

/** Gives pictures to a listener, one at a time and, while their size stays, in the same memory. */
final class FrameDelivery implements AutoCloseable {
    private final PreviewThread.Listener listener;
    private final Semaphore free = new Semaphore(1);

    /** Upscaling here lets the preview start its next frame meanwhile. */
    private final ExecutorService upscaling =
            Executors.newSingleThreadExecutor(work -> Threads.daemon("upscaling", work));

    private final Memoized<Sizes, Pictures> pictures = new Memoized<>(Pictures::of);

    private record Sizes(int drawnWidth, int drawnHeight, int width, int height) {}

    /** The picture that is read back and the one that is delivered. They are the same unless there is an upscaler. */
    private record Pictures(ArgbImage drawn, ArgbImage shown, Optional<Upscaler> upscaler) {
        static Pictures of(Sizes sizes) {
            ArgbImage shown = new ArgbImage(sizes.width, sizes.height);
            if (sizes.drawnWidth >= sizes.width) {
                return new Pictures(shown, shown, Optional.empty());
            }
            ArgbImage drawn = new ArgbImage(sizes.drawnWidth, sizes.drawnHeight);
            return new Pictures(drawn, shown, Optional.of(new Upscaler(drawn, shown)));
        }
    }

    FrameDelivery(PreviewThread.Listener listener) {
        this.listener = listener;
    }

    /**
     * Reads back what has been drawn. Returns the seconds spent waiting for the listener to release the last picture.
     */
    double deliver(
            PreviewRenderer previewRenderer, FrameRequest request, FrameSettings drawn, Supplier<FrameInfo> frame)
            throws InterruptedException {
        long start = System.nanoTime();
        free.acquire();
        double waited = (System.nanoTime() - start) / 1e9;
        try {
            Pictures memory = pictures.get(new Sizes(drawn.width(), drawn.height(), request.width(), request.height()));
            previewRenderer.read(request, memory.drawn);
            FrameInfo info = frame.get();
            upscaling.execute(() -> {
                memory.upscaler.ifPresent(Upscaler::run);
                listener.onFrame(memory.shown, info, free::release);
            });
        } catch (RuntimeException | OutOfMemoryError e) {
            free.release();
            throw e;
        }
        return waited;
    }

    @Override
    public void close() {
        upscaling.shutdownNow();
    }
}

package spindrift.renderer.preview;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import spindrift.simulation.io.image.ArgbImage;

/** Gives pictures to a listener, one at a time and always in the same memory. */
final class FrameDelivery {
    private final PreviewThread.Listener listener;
    private final Semaphore free = new Semaphore(1);
    private ArgbImage picture = new ArgbImage(1, 1);

    FrameDelivery(PreviewThread.Listener listener) {
        this.listener = listener;
    }

    /**
     * Reads back what has been drawn. Returns the seconds spent waiting for the listener to release the last picture.
     */
    double deliver(PreviewRenderer previewRenderer, FrameRequest request, Supplier<FrameInfo> frame)
            throws InterruptedException {
        long start = System.nanoTime();
        free.acquire();
        double waited = (System.nanoTime() - start) / 1e9;
        FrameInfo shown;
        try {
            if (picture.width() != request.width() || picture.height() != request.height()) {
                picture = new ArgbImage(request.width(), request.height());
            }
            previewRenderer.read(request, picture);
            shown = frame.get();
        } catch (RuntimeException | OutOfMemoryError e) {
            free.release();
            throw e;
        }
        listener.onFrame(picture, shown, free::release);
        return waited;
    }
}

package spindrift.preview.live;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import spindrift.preview.asset.Picture;

/** Gives pictures to a listener, one at a time and always in the same memory. */
final class Handover {
    private final LivePreview.Listener listener;
    private final Semaphore free = new Semaphore(1);
    private Picture picture = new Picture(1, 1);

    Handover(LivePreview.Listener listener) {
        this.listener = listener;
    }

    /** Reads back what has been drawn. Returns the seconds spent waiting for the listener to let go of the picture before. */
    double show(Studio studio, Request request, Supplier<Frame> frame) throws InterruptedException {
        long start = System.nanoTime();
        free.acquire();
        double waited = (System.nanoTime() - start) / 1e9;
        Frame shown;
        try {
            if (picture.width() != request.width() || picture.height() != request.height()) {
                picture = new Picture(request.width(), request.height());
            }
            studio.read(request, picture);
            shown = frame.get();
        } catch (RuntimeException | OutOfMemoryError e) {
            free.release();
            throw e;
        }
        listener.show(picture, shown, free::release);
        return waited;
    }
}

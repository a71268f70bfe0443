package spindrift.editor.viewport;

import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import spindrift.simulation.io.image.ArgbImage;

/** Shows the preview's pictures, stretched over its area. */
final class PictureView extends Region {
    private final ImageView view = new ImageView();

    /** JavaFX reads a buffer later and on another thread, so each picture goes into the one that is not showing. */
    private Sheet showing = Sheet.of(1, 1);

    private Sheet spare = Sheet.of(1, 1);

    private record Sheet(PixelBuffer<IntBuffer> pixels, Image image) {
        static Sheet of(int width, int height) {
            IntBuffer memory = IntBuffer.allocate(width * height);
            PixelBuffer<IntBuffer> pixels =
                    new PixelBuffer<>(width, height, memory, PixelFormat.getIntArgbPreInstance());
            return new Sheet(pixels, new WritableImage(pixels));
        }
    }

    PictureView() {
        view.setManaged(false);
        getChildren().add(view);
    }

    void show(ArgbImage picture) {
        boolean fits = spare.pixels.getWidth() == picture.width() && spare.pixels.getHeight() == picture.height();
        Sheet next = fits ? spare : Sheet.of(picture.width(), picture.height());
        next.pixels.updateBuffer(pixels -> {
            pixels.getBuffer().put(0, picture.pixels());
            return null;
        });
        spare = showing;
        showing = next;
        view.setImage(next.image);
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(getWidth());
        view.setFitHeight(getHeight());
    }
}

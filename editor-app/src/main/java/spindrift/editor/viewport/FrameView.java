package spindrift.editor.viewport;

import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import spindrift.simulation.io.image.ArgbImage;

/** Shows the rendered frames, stretched to fill its area. */
final class FrameView extends Region {
    private final ImageView view = new ImageView();

    /**
     * JavaFX reads a buffer later and on another thread, so each frame is copied into the buffer that is not showing.
     */
    private Buffer front = Buffer.of(1, 1);

    private Buffer back = Buffer.of(1, 1);

    private record Buffer(PixelBuffer<IntBuffer> pixels, Image image) {
        static Buffer of(int width, int height) {
            IntBuffer memory = IntBuffer.allocate(width * height);
            PixelBuffer<IntBuffer> pixels =
                    new PixelBuffer<>(width, height, memory, PixelFormat.getIntArgbPreInstance());
            return new Buffer(pixels, new WritableImage(pixels));
        }
    }

    FrameView() {
        view.setManaged(false);
        getChildren().add(view);
    }

    void show(ArgbImage picture) {
        boolean fits = back.pixels.getWidth() == picture.width() && back.pixels.getHeight() == picture.height();
        Buffer next = fits ? back : Buffer.of(picture.width(), picture.height());
        next.pixels.updateBuffer(pixels -> {
            pixels.getBuffer().put(0, picture.pixels());
            return null;
        });
        back = front;
        front = next;
        view.setImage(next.image);
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(getWidth());
        view.setFitHeight(getHeight());
    }
}

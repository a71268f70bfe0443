package spindrift.editor.control;

import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import spindrift.editor.document.DependencyTracker;
import spindrift.presets.form.Range;
import spindrift.presets.water.Ramps;
import spindrift.renderer.water.FoamCover;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.math.ShaderMath;

/** Previews the foam of a foam ramp, from none on the left to the densest on the right. */
public final class FoamRampPreview extends Region {
    /** The size of one repeat of the foam maps, in pixels. */
    private static final double TILE_PIXELS = 256;

    private final ImageView view = new ImageView();

    public FoamRampPreview(ObservableValue<Ramps> ramps, ObservableValue<Optional<FoamTexture>> maps) {
        getStyleClass().add("foam-strip");
        view.setManaged(false);
        getChildren().add(view);
        DependencyTracker.watch(in -> paint(in.get(ramps), in.get(maps), in.get(layoutBoundsProperty())));
    }

    private void paint(Ramps ramps, Optional<FoamTexture> maps, Bounds size) {
        Range columns = RampBar.columns(size.getWidth());
        if (maps.isEmpty() || size.getHeight() < 1 || getScene() == null) {
            return;
        }
        double scale = getScene().getWindow().getRenderScaleX();
        int width = (int) (scale * columns.length());
        int height = (int) (scale * size.getHeight());
        int[] pixels = pixels(ramps, maps.get(), width, height, scale * TILE_PIXELS);
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        view.setImage(image);
        view.setX(columns.low());
        view.setFitWidth(columns.length());
        view.setFitHeight(size.getHeight());
    }

    private static int[] pixels(Ramps ramps, FoamTexture texture, int width, int height, double tile) {
        DoubleFunction<double[]> foam = ramps.get(Ramps.FOAM).sampler();
        double[] water = ramps.get(Ramps.TINT).at(1).channels();
        int[] pixels = new int[width * height];
        for (int x = 0; x < width; x++) {
            double[] weights = foam.apply((x + 0.5) / width);
            for (int y = 0; y < height; y++) {
                double cover = FoamCover.closeUp(FoamCover.weight(weights, texture.mapsAt(x / tile, y / tile)));
                int pixel = 255;
                for (double channel : water) {
                    pixel = (pixel << 8) | (int) (255 * ShaderMath.mix(channel, 1, cover));
                }
                pixels[y * width + x] = pixel;
            }
        }
        return pixels;
    }
}

package spindrift.editor.control;

import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import spindrift.editor.document.ObservedValues;
import spindrift.presets.form.Range;
import spindrift.presets.water.Ramps;
import spindrift.renderer.water.FoamCover;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.math.ShaderMath;

/** The foam that a foam ramp makes of the foam maps, from none at the left to the densest at the right. */
public final class FoamRampPreview extends Region {
    /** The pixels that one repeat of the maps is shown in. */
    private static final double TILE_PIXELS = 256;

    private final ObservableValue<Ramps> ramps;
    private final ObservableValue<Optional<FoamTexture>> maps;
    private final ImageView view = new ImageView();

    public FoamRampPreview(ObservableValue<Ramps> ramps, ObservableValue<Optional<FoamTexture>> maps) {
        this.ramps = ramps;
        this.maps = maps;
        getStyleClass().add("foam-strip");
        view.setManaged(false);
        getChildren().add(view);
        ObservedValues.of(ramps, maps, layoutBoundsProperty()).onChange(() -> paint());
    }

    private void paint() {
        Range columns = RampBar.columns(getWidth());
        if (maps.getValue().isEmpty() || getHeight() < 1 || getScene() == null) {
            return;
        }
        double scale = getScene().getWindow().getRenderScaleX();
        int width = (int) (scale * columns.length());
        int height = (int) (scale * getHeight());
        int[] pixels = pixels(maps.getValue().get(), width, height, scale * TILE_PIXELS);
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        view.setImage(image);
        view.setX(columns.low());
        view.setFitWidth(columns.length());
        view.setFitHeight(getHeight());
    }

    private int[] pixels(FoamTexture texture, int width, int height, double tile) {
        DoubleFunction<double[]> foam = ramps.getValue().get(Ramps.FOAM).sampler();
        double[] water = ramps.getValue().get(Ramps.TINT).at(1).channels();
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

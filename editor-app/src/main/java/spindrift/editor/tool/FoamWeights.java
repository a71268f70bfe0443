package spindrift.editor.tool;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.water.FoamMaps;
import spindrift.renderer.water.FoamTexture;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.math.ShaderMath;

/** The sliders for a stop of the foam ramp, whose colour holds the weights of the three foam maps. */
final class FoamWeights {
    private static final List<Parameter<FoamMaps, String>> MAPS =
            List.of(FoamMaps.COARSE, FoamMaps.SPARSE, FoamMaps.MEDIUM);
    private static final List<String> NAMES = List.of("Coarse", "Sparse", "Medium");
    private static final int PICTURE_PIXELS = 40;

    /** A picture shows this fraction of its map's side. */
    private static final double PICTURE_SHARE = 0.3;

    private FoamWeights() {}

    static Node of(ParameterBinding<Rgb> color, ObservableValue<Optional<FoamTexture>> maps) {
        VBox rows = Widgets.column("foam-weights");
        for (int i = 0; i < NAMES.size(); i++) {
            int channel = i;
            ParameterBinding<Double> weight = color.part(
                    NAMES.get(i),
                    Quantity.FRACTION,
                    rgb -> Decimals.round(rgb.channels()[channel], 2),
                    (rgb, value) -> {
                        double[] channels = rgb.channels();
                        channels[channel] = value;
                        return Rgb.of(channels);
                    });
            ImageView picture = new ImageView();
            picture.setFitWidth(PICTURE_PIXELS);
            picture.setFitHeight(PICTURE_PIXELS);
            picture.imageProperty()
                    .bind(maps.map(loaded ->
                            loaded.map(texture -> picture(texture, channel)).orElse(null)));
            Tooltips.install(picture, MAPS.get(i).help());
            Node controls = ParameterRows.stacked(NAMES.get(i), weight);
            HBox.setHgrow(controls, Priority.ALWAYS);
            rows.getChildren().add(Widgets.bar(picture, controls));
        }
        return rows;
    }

    private static Image picture(FoamTexture texture, int channel) {
        int side = 2 * PICTURE_PIXELS;
        ArgbImage image = new ArgbImage(side, side);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double value = texture.mapsAt(PICTURE_SHARE * x / side, PICTURE_SHARE * y / side)[channel];
                image.pixels()[y * side + x] = 0xff000000 | (0x010101 * (int) (255 * ShaderMath.saturate(value)));
            }
        }
        return Widgets.image(image);
    }
}

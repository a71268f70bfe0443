package spindrift.presets.water;

import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The three tiling greyscale textures that the foam ramp blends. */
public record FoamMaps(GroupValues<FoamMaps> values) implements Group<FoamMaps> {
    public static final Form<FoamMaps> FORM = Form.withKeyableSettings(FoamMaps::new);

    private static final FilePathType MAP = FilePathType.of("Built in", "png", "jpg", "jpeg", "tif", "tiff", "exr");

    public static final Parameter<FoamMaps, Double> SIZE = FORM.add(
            "size",
            "Size",
            Quantity.of("m", 4, 80, 1).limits(0.5, 500).logarithmicAbove(1),
            24.0,
            "The width of sea that the maps cover before they repeat.");
    public static final Parameter<FoamMaps, String> COARSE = FORM.add(
            "coarse", "Coarse (R)", MAP, "", "A tiling greyscale image, or the red channel of a packed image.");
    public static final Parameter<FoamMaps, String> SPARSE = FORM.add(
            "sparse", "Sparse (G)", MAP, "", "A tiling greyscale image, or the green channel of a packed image.");
    public static final Parameter<FoamMaps, String> MEDIUM = FORM.add(
            "medium", "Medium (B)", MAP, "", "A tiling greyscale image, or the blue channel of a packed image.");
}

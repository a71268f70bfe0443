package spindrift.presets.water;

import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The three tiling grey maps that the foam ramp weighs. */
public record FoamMaps(GroupValues<FoamMaps> values) implements Group<FoamMaps> {
    public static final Form<FoamMaps> FORM = new Form<>(FoamMaps::new);

    private static final FilePathType MAP = FilePathType.of("Built in", "png", "jpg", "jpeg", "tif", "tiff", "exr");

    public static final Parameter<FoamMaps, Double> SIZE = FORM.add(
            "size",
            "Size",
            Quantity.of("m", 4, 80, 1).limits(0.5, 500).logarithmicAbove(1),
            24.0,
            "The width of sea that the maps cover before they repeat.");
    public static final Parameter<FoamMaps, String> COARSE =
            FORM.add("coarse", "Coarse (R)", MAP, "", "A tiling grey image, or the red of a packed one.");
    public static final Parameter<FoamMaps, String> SPARSE =
            FORM.add("sparse", "Sparse (G)", MAP, "", "A tiling grey image, or the green of a packed one.");
    public static final Parameter<FoamMaps, String> MEDIUM =
            FORM.add("medium", "Medium (B)", MAP, "", "A tiling grey image, or the blue of a packed one.");
}

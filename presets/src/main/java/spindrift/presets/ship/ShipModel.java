package spindrift.presets.ship;

import spindrift.presets.form.EnumType;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** A custom ship model, loaded from a file. */
public record ShipModel(GroupValues<ShipModel> values) implements Group<ShipModel> {
    public static final Form<ShipModel> FORM = new Form<>(ShipModel::new);

    public static final Parameter<ShipModel, String> FILE = FORM.add(
            "file",
            "File",
            FilePathType.of("Built-in hull", "gltf", "glb", "obj", "fbx"),
            "",
            "A glTF, GLB, OBJ or FBX model that replaces the built-in hull.");

    public static final Parameter<ShipModel, Forward> FORWARD = FORM.add(
            "forward",
            "Forward axis",
            new EnumType<>(Forward.class),
            Forward.AUTO,
            "The model axis that the bow points along.");

    public static final Parameter<ShipModel, Double> WATERLINE = FORM.add(
            "waterline",
            "Waterline",
            Quantity.of("m", 0, 10, 0.1).limits(0, 100).logarithmicAbove(1).zeroForAutomatic(),
            0.0,
            "The height of the waterline above the keel; 0 computes it from the model.");
}

package spindrift.presets.coast;

import java.util.List;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;

/** A place where pieces are dropped, which then settle on the ground and on one another. */
public record Spawner(GroupValues<Spawner> values) implements Group<Spawner> {
    public static final Form<Spawner> FORM = new Form<>(Spawner::new);

    public static final int MAX_PIECES = 1000;

    public static final Parameter<Spawner, String> NAME =
            FORM.add("name", "Name", TextType.INSTANCE, "Scatter", "The name of this spawner, and of its mesh.");

    public static final Parameter<Spawner, Pair> POSITION =
            FORM.add("position", "Position", PairType.POSITION, new Pair(0, 0), "The centre of the spawner.");

    public static final Parameter<Spawner, Double> RADIUS = FORM.add(
            "radius",
            "Radius",
            Quantity.of("m", 0.5, 50, 0.5).limits(0, 500).logarithmicAbove(2),
            6.0,
            "The radius within which the pieces start. It is widened if they would not fit.");

    public static final Parameter<Spawner, Double> STRETCH = FORM.add(
            "stretch",
            "Stretch",
            Quantity.of("×", 1, 10, 0.5).limits(1, 20),
            1.0,
            "How many times longer than wide the spawner is. A long one lays a line along a beach.");

    public static final Parameter<Spawner, Double> DIRECTION = FORM.add(
            "direction", "Direction", Quantity.BEARING, 90.0, "The bearing along which the spawner is stretched.");

    public static final Parameter<Spawner, Double> DROP = FORM.add(
            "drop",
            "Drop",
            Quantity.of("m", 0, 10, 0.5),
            2.0,
            "The height above the ground from which the pieces fall.");

    public static final Parameter<Spawner, Double> COUNT = FORM.add(
            "count",
            "Count",
            Quantity.of("", 1, 400, 10).limits(1, MAX_PIECES).wholeNumbers(),
            60.0,
            "The number of pieces.");

    public static final Parameter<Spawner, Double> SEED = FORM.add(
            "seed",
            "Seed",
            Quantity.of("", 0, 100, 1).limits(0, 1_000_000).wholeNumbers(),
            1.0,
            "Each seed scatters the pieces differently, and always in the same way.");

    public static final Parameter<Spawner, Double> SCALE = FORM.add(
            "scale",
            "Scale",
            Quantity.of("×", 0.25, 4, 0.05).limits(0.25, 10),
            1.0,
            "The factor on the size of every piece.");

    public static final Parameter<Spawner, Double> VARIATION = FORM.add(
            "variation",
            "Variation",
            Quantity.FRACTION,
            0.6,
            "How much the pieces differ in size. At 1 they are from half to twice their usual size.");

    public static final Parameter<Spawner, Double> DRIFTWOOD = FORM.add(
            "driftwood", "Driftwood", Quantity.FRACTION, 0.25, "The share of driftwood, relative to the other kinds.");

    public static final Parameter<Spawner, Double> STONES =
            FORM.add("stones", "Stones", Quantity.FRACTION, 0.5, "The share of stones, relative to the other kinds.");

    public static final Parameter<Spawner, Double> WEED =
            FORM.add("weed", "Weed", Quantity.FRACTION, 0.25, "The share of seaweed, relative to the other kinds.");

    public static final Parameter<Spawner, String> MODEL = FORM.add(
            "model",
            "Own model",
            FilePathType.of("None", "gltf", "glb", "obj", "fbx"),
            "",
            "A glTF, GLB, OBJ or FBX model to scatter as a fourth kind.");

    public static final Parameter<Spawner, Double> MODEL_SHARE = FORM.add(
            "modelShare",
            "Model share",
            Quantity.FRACTION,
            0.5,
            "The share of the model, relative to the other kinds.");

    public static final Parameter<Spawner, Double> MODEL_LENGTH = FORM.add(
            "modelLength",
            "Model length",
            Quantity.of("m", 0.25, 5, 0.05),
            1.0,
            "The length of the model's longest side, at a scale of 1.");

    public static final Parameter<Spawner, Double> CULL_DISTANCE = FORM.add(
            "cullDistance",
            "Cull distance",
            Quantity.of("m", 20, 2000, 10).limits(1, 50_000).logarithmicAbove(20),
            400.0,
            "The distance from the camera beyond which the mesh is not drawn.");

    public static final Parameter<Spawner, List<SettledPiece>> BAKED = FORM.add(
            "baked",
            "Baked pieces",
            new SettledPiecesType(MAX_PIECES),
            List.of(),
            "The pieces as Bake froze them. While there are any, nothing is dropped.");

    public boolean isBaked() {
        return !get(BAKED).isEmpty();
    }

    /** Returns a kind's weight among the pieces. */
    public double share(PieceKind kind) {
        return switch (kind) {
            case DRIFTWOOD -> get(DRIFTWOOD);
            case STONE -> get(STONES);
            case WEED -> get(WEED);
            case MODEL -> get(MODEL).isEmpty() ? 0 : get(MODEL_SHARE);
        };
    }
}

package spindrift.pipeline.bake;

import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.presets.form.BooleanType;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;
import spindrift.preview.Quality;

/** The options of a bake. */
public record BakeSettings(GroupValues<BakeSettings> values) implements Group<BakeSettings> {
    public static final Form<BakeSettings> FORM = new Form<>(BakeSettings::new);

    public static final Parameter<BakeSettings, TargetEngine> ENGINE = FORM.add(
            "bakeEngine",
            "Engine",
            new EnumType<>(TargetEngine.class),
            TargetEngine.SPINDRIFT,
            "Sets axes, units and texel layout.");
    public static final Parameter<BakeSettings, Quality> QUALITY = FORM.add(
            "bakeQuality",
            "Quality",
            new EnumType<>(Quality.class),
            Quality.NORMAL,
            "Frames of 128², 256² or 512² texels.");
    public static final Parameter<BakeSettings, ImageFormat> FORMAT = FORM.add(
            "bakeFormat",
            "Format",
            new EnumType<>(ImageFormat.class),
            ImageFormat.EXR,
            "The image format of the frames. For PNG, bake.json has the value range.");
    public static final Parameter<BakeSettings, Double> SETS = FORM.add(
            "bakeSets",
            "Sets",
            Quantity.of("", 2, 4, 1).wholeNumbers(),
            2.0,
            "Each additional set adds shorter waves.");
    public static final Parameter<BakeSettings, Double> TILE = FORM.add(
            "bakeTile",
            "Tile size",
            Quantity.of("×", 0.5, 4, 0.5),
            1.0,
            "Larger tiles repeat less often, and lose the shortest waves.");
    public static final Parameter<BakeSettings, Double> LOOP = FORM.add(
            "bakeLoop",
            "Loop length",
            Quantity.of("×", 0.5, 8, 0.5),
            1.0,
            "Longer loops repeat less often, and take more frames.");
    public static final Parameter<BakeSettings, Pair> FRAMES = FORM.add(
            "bakeFrames",
            "Frame",
            new PairType(Quantity.of("", 0, 9999, 1).wholeNumbers().logarithmicAbove(10), "from", "to"),
            new Pair(0, 9999),
            "Writes only these frames of each set, so that several machines can share a bake.");
    public static final Parameter<BakeSettings, Boolean> EVERY_KEY = FORM.add(
            "bakeKeys",
            "Every key, not just the dial's force",
            BooleanType.INSTANCE,
            false,
            "Lets the game blend from calm to hurricane.");
    public static final Parameter<BakeSettings, Boolean> NORMALS =
            FORM.add("bakeNormals", "Normal maps", BooleanType.INSTANCE, false, "Writes a normal map for each frame.");
    public static final Parameter<BakeSettings, Boolean> ATLAS = FORM.add(
            "bakeAtlas", "Flipbook atlas", BooleanType.INSTANCE, false, "Also packs each set's frames into an atlas.");

    /** Returns the width of a frame, in texels. */
    int size() {
        return switch (get(QUALITY)) {
            case DRAFT -> 128;
            case NORMAL -> 256;
            case HIGH -> 512;
        };
    }

    boolean includes(int frame) {
        return frame >= get(FRAMES).first() && frame <= get(FRAMES).second();
    }
}

package spindrift.presets.coast;

import java.util.List;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.ColorType;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.ListType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Quantity;

/** The land, centred on the origin. */
public record Coast(GroupValues<Coast> values) implements Group<Coast> {
    public static final Form<Coast> FORM = new Form<>(Coast::new);

    public static final Parameter<Coast, String> HEIGHTMAP = FORM.add(
            "heightmap",
            "Heightmap",
            FilePathType.of("Built-in island", "png", "raw", "r16", "exr", "tif", "tiff"),
            "",
            "A greyscale PNG, TIFF, EXR or 16-bit RAW image of the land, with row 0 at −Z; empty for the built-in island.");
    public static final Parameter<Coast, Island> ISLAND = FORM.add(
            "island",
            "Island",
            new EnumType<>(Island.class),
            Island.BAY,
            "The built-in island, for a coast with no heightmap.");
    public static final Parameter<Coast, Double> WIDTH = FORM.add(
            "width",
            "RAW width",
            Quantity.of("px", 0, 8193, 1).wholeNumbers().zeroForAutomatic(),
            0.0,
            "The number of samples in each row of a RAW heightmap; 0 means that it is square.");
    public static final Parameter<Coast, RawByteOrder> BYTE_ORDER = FORM.add(
            "byteOrder",
            "RAW byte order",
            new EnumType<>(RawByteOrder.class),
            RawByteOrder.LITTLE,
            "The order of the two bytes of each sample in a RAW heightmap.");
    public static final Parameter<Coast, Double> SIZE = FORM.add(
            "size",
            "Size",
            Quantity.of("m", 500, 10_000, 100).limits(10, 100_000),
            4000.0,
            "The length of the heightmap's longer side.");
    public static final Parameter<Coast, HeightUnits> HEIGHT_UNITS = FORM.add(
            "heightUnits",
            "Heights",
            new EnumType<>(HeightUnits.class),
            HeightUnits.AUTO,
            "Whether the heightmap's samples are metres, or run from the lowest to the highest. Automatic takes float, signed and 32-bit samples beyond 0 to 1 as metres, unless the lowest or the highest is changed.");
    public static final Parameter<Coast, Double> LOW = FORM.add(
            "low",
            "Lowest",
            Quantity.of("m", -200, 0, 5).limits(-12_000, 9000),
            -60.0,
            "The height of black in the heightmap.");
    public static final Parameter<Coast, Double> HIGH = FORM.add(
            "high",
            "Highest",
            Quantity.of("m", 0, 500, 5).limits(-12_000, 9000),
            120.0,
            "The height of white in the heightmap.");
    public static final Parameter<Coast, Double> TIDE = FORM.add(
            "tide",
            "Tide",
            Quantity.of("m", -5, 5, 0.25).limits(-12_000, 9000),
            0.0,
            "How far the sea stands above height 0 of the land.");
    public static final Parameter<Coast, Rgb> ROCK_COLOR =
            FORM.add("rockColor", "Rock", ColorType.INSTANCE, Rgb.of(0x8a8074), "The colour of cliffs and rocks.");
    public static final Parameter<Coast, Rgb> GRASS_COLOR = FORM.add(
            "grassColor",
            "Grass",
            ColorType.INSTANCE,
            Rgb.of(0x667a38),
            "The colour of the vegetation on gentle slopes.");
    public static final Parameter<Coast, Breakers> BREAKERS =
            FORM.add("breakers", "Breakers", Breakers.FORM, "The waves that shoal, break and run up the shore.");
    public static final Parameter<Coast, Shallows> SHALLOWS =
            FORM.add("shallows", "Shallows", Shallows.FORM, "Where the water counts as shallow.");
    public static final Parameter<Coast, Surf> SURF =
            FORM.add("surf", "Coastal foam", Surf.FORM, "The foam along the waterline.");

    public static final Parameter<Coast, Plants> PLANTS =
            FORM.add("plants", "Plants", Plants.FORM, "The trees and grass, and how they sway.");

    public static final Parameter<Coast, List<Spawner>> SPAWNERS = FORM.add(
            "spawners",
            "Spawners",
            ListType.of(Spawner.FORM, 0, 16),
            List.of(),
            "The places where driftwood, stones, weed or a model are dropped and settle.");

    public static final Parameter<Coast, List<ProbeBox>> PROBE_BOXES = FORM.add(
            "probeBoxes",
            "Probe boxes",
            ListType.of(ProbeBox.FORM, 0, 8),
            List.of(),
            "The boxes of sky occlusion probes, which dim the sky's light in groves and coves.");

    /** Returns whether the lowest or the highest differs from its default. */
    public boolean hasOwnRange() {
        return !get(LOW).equals(LOW.defaultValue(this)) || !get(HIGH).equals(HIGH.defaultValue(this));
    }

    /** Returns the coast that the editor adds. */
    public static Coast withSurfIsland() {
        return FORM.defaults().with(ISLAND, Island.SURF);
    }
}

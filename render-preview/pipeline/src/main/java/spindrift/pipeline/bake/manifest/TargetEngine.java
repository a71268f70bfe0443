package spindrift.pipeline.bake.manifest;

import java.util.List;
import org.joml.Matrix3d;

/**
 * The axes, units and texel layout of a game engine. Images always show the sea from above with Spindrift's −Z at the
 * top, so texture coordinates are the rest position divided by the tile size in every engine's convention.
 */
public enum TargetEngine {
    SPINDRIFT("Spindrift's own axes", new Axes("m", 1, "y", "right", List.of("x", "y", "z"), "x", "z", "top", "up")),
    GODOT("Godot", SPINDRIFT.axes),
    UNITY("Unity", new Axes("m", 1, "y", "left", List.of("x", "y", "-z"), "x", "z", "bottom", "up")),
    UNREAL("Unreal", new Axes("cm", 100, "z", "left", List.of("x", "z", "y"), "x", "y", "top", "down")),
    BLENDER("Blender", new Axes("m", 1, "z", "right", List.of("x", "-z", "y"), "x", "y", "bottom", "up"));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // The list in it is immutable.
    private final Axes axes;

    /**
     * The coordinate conventions, as written to {@code bake.json}.
     *
     * @param fromSpindrift the Spindrift axis for each of the engine's x, y and z
     * @param u the engine's axis for the first texture coordinate
     * @param origin the image edge at which the second texture coordinate, along {@code v}, is 0
     * @param normalGreen the direction in the image that a normal map's green channel points
     */
    public record Axes(
            String unit,
            int unitsPerMetre,
            String up,
            String handedness,
            List<String> fromSpindrift,
            String u,
            String v,
            String origin,
            String normalGreen) {}

    TargetEngine(String label, Axes axes) {
        this.label = label;
        this.axes = axes;
    }

    public Axes axes() {
        return axes;
    }

    /** Returns the transform from Spindrift's axes and metres to the engine's axes and units. */
    public Matrix3d matrix() {
        Matrix3d matrix = new Matrix3d().zero();
        for (int row = 0; row < 3; row++) {
            String sourceAxis = axes.fromSpindrift().get(row);
            int column = sourceAxis.charAt(sourceAxis.length() - 1) - 'x';
            matrix.set(column, row, (sourceAxis.startsWith("-") ? -1 : 1) * axes.unitsPerMetre());
        }
        return matrix;
    }

    @Override
    public String toString() {
        return label;
    }
}

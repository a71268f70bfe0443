package spindrift.pipeline.bake.manifest;

import java.util.List;
import org.joml.Matrix3d;

/**
 * The axes, units and texel layout of a game engine. Its pictures always show the sea from above with our −Z at the top,
 * so that a texture's coordinates are the rest position over the tile in every engine's own convention.
 */
public enum TargetEngine {
    SPINDRIFT("Spindrift's own frame", new Axes("m", 1, "y", "right", List.of("x", "y", "z"), "x", "z", "top", "up")),
    GODOT("Godot", SPINDRIFT.axes),
    UNITY("Unity", new Axes("m", 1, "y", "left", List.of("x", "y", "-z"), "x", "z", "bottom", "up")),
    UNREAL("Unreal", new Axes("cm", 100, "z", "left", List.of("x", "z", "y"), "x", "y", "top", "down")),
    BLENDER("Blender", new Axes("m", 1, "z", "right", List.of("x", "-z", "y"), "x", "y", "bottom", "up"));

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // Its list is.
    private final Axes axes;

    /**
     * As {@code bake.json} tells them.
     *
     * @param fromSpindrift which of our axes the engine's x, y and z are
     * @param u the engine's axis along which a texture's first coordinate runs
     * @param origin the edge of a picture at which the second, along {@code v}, is 0
     * @param normalGreen the way in the picture that a normal map's green points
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

    /** From our axes and metres to the engine's. */
    public Matrix3d matrix() {
        Matrix3d matrix = new Matrix3d().zero();
        for (int row = 0; row < 3; row++) {
            String ours = axes.fromSpindrift().get(row);
            int column = ours.charAt(ours.length() - 1) - 'x';
            matrix.set(column, row, (ours.startsWith("-") ? -1 : 1) * axes.unitsPerMetre());
        }
        return matrix;
    }

    @Override
    public String toString() {
        return label;
    }
}

package spindrift.renderer.land;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.renderer.frame.Projection;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.FloatGrid;

/**
 * The squares that the land is drawn in: a quadtree that is finer near the eye. {@code terrain.vert} morphs each into its
 * parent with distance, so there are no cracks and no pops (Strugar 2009).
 */
final class TerrainQuadtree {
    /** Along a square's side. */
    static final int CELLS = 16;

    /** Any less, and a square could lie beside one that is two levels coarser. */
    static final double MIN_SPLIT_DISTANCE = 3;

    private final Terrain terrain;
    private final Projection projection;
    private final double splitDistance;
    private final boolean mirrored;
    private final double minSize;
    private final double eyeHeight;

    record Square(double x, double z, double size) {}

    /** A square is split while the eye is within {@code splitDistance} times its size. */
    TerrainQuadtree(Terrain terrain, Projection projection, double splitDistance, boolean mirrored) {
        this.terrain = terrain;
        this.projection = projection;
        this.splitDistance = splitDistance;
        this.mirrored = mirrored;
        FloatGrid samples = terrain.map().samples();
        // A small heightmap is cut as finely as a large one, or its shores would show the triangles.
        minSize = CELLS * terrain.size() / Math.max(1024, Math.max(samples.columns(), samples.rows()));
        eyeHeight = Math.max(0, projection.position().y() - Math.max(0, terrain.maxHeight()));
    }

    /** Over the highest land, m. */
    double eyeHeight() {
        return eyeHeight;
    }

    /** Gives the squares that stand above the water and can be seen, nearest first. */
    void forEach(Consumer<Square> visitor) {
        double size = terrain.size() + 2 * Math.max(0, terrain.maxHeight()) / Terrain.BLUFF_SLOPE;
        visit(new Square(-size / 2, -size / 2, size), visitor);
    }

    private void visit(Square square, Consumer<Square> visitor) {
        Range xs = new Range(square.x, square.x + square.size);
        Range zs = new Range(square.z, square.z + square.size);
        double top = terrain.maxHeight(xs, zs);
        if (top <= 0 || !projection.isVisible(xs, mirrored ? new Range(-top, 0) : new Range(0, top), zs)) {
            return;
        }
        if (square.size <= minSize || distance(square) > splitDistance * square.size) {
            visitor.accept(square);
            return;
        }
        double half = square.size / 2;
        Stream.of(0, 1, 2, 3)
                .map(corner -> new Square(square.x + half * (corner & 1), square.z + half * (corner >> 1), half))
                .sorted(Comparator.comparingDouble(this::distance))
                .forEachOrdered(quarter -> visit(quarter, visitor));
    }

    private double distance(Square square) {
        Vector3dc eye = projection.position();
        double x = new Range(square.x, square.x + square.size).clamp(eye.x());
        double z = new Range(square.z, square.z + square.size).clamp(eye.z());
        return Vector3d.length(x - eye.x(), eyeHeight, z - eye.z());
    }
}

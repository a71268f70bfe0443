package spindrift.preview.draw;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Span;
import spindrift.preview.asset.Plane;
import spindrift.preview.coast.Terrain;

/**
 * The squares that the land is drawn in: a quadtree that is finer near the eye. {@code land.vert} morphs each into its
 * parent with distance, so there are no cracks and no pops (Strugar 2009).
 */
final class LandTiles {
    /** Along a square's side. */
    static final int CELLS = 16;

    /** Any less, and a square could lie beside one that is two levels coarser. */
    static final double LEAST_REACH = 3;

    private final Terrain terrain;
    private final Lens lens;
    private final double reach;
    private final boolean mirrored;
    private final double smallest;
    private final double eyeHeight;

    record Square(double x, double z, double size) {}

    /** A square is split while the eye is within {@code reach} times its size. */
    LandTiles(Terrain terrain, Lens lens, double reach, boolean mirrored) {
        this.terrain = terrain;
        this.lens = lens;
        this.reach = reach;
        this.mirrored = mirrored;
        Plane samples = terrain.map().samples();
        // A small heightmap is cut as finely as a large one, or its shores would show the triangles.
        smallest = CELLS * terrain.size() / Math.max(1024, Math.max(samples.columns(), samples.rows()));
        eyeHeight = Math.max(0, lens.position().y() - Math.max(0, terrain.ceiling()));
    }

    /** Over the highest land, m. */
    double eyeHeight() {
        return eyeHeight;
    }

    /** Gives the squares that stand above the water and can be seen, nearest first. */
    void forEach(Consumer<Square> visitor) {
        double size = terrain.size() + 2 * Math.max(0, terrain.ceiling()) / Terrain.BLUFF_SLOPE;
        visit(new Square(-size / 2, -size / 2, size), visitor);
    }

    private void visit(Square square, Consumer<Square> visitor) {
        Span xs = new Span(square.x, square.x + square.size);
        Span zs = new Span(square.z, square.z + square.size);
        double top = terrain.ceiling(xs, zs);
        if (top <= 0 || !lens.sees(xs, mirrored ? new Span(-top, 0) : new Span(0, top), zs)) {
            return;
        }
        if (square.size <= smallest || distance(square) > reach * square.size) {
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
        Vector3dc eye = lens.position();
        double x = new Span(square.x, square.x + square.size).clamp(eye.x());
        double z = new Span(square.z, square.z + square.size).clamp(eye.z());
        return Vector3d.length(x - eye.x(), eyeHeight, z - eye.z());
    }
}

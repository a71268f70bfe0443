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
 * The tiles that the land is drawn in: a quadtree that is finer near the camera. {@code terrain.vert} morphs each into
 * its parent with distance, so there are no cracks and no popping (Strugar 2009).
 */
final class TerrainQuadtree {
    /** The number of cells along a tile's side. */
    static final int CELLS = 16;

    /** With less, a tile could lie beside one that is two levels coarser. */
    static final double MIN_SPLIT_DISTANCE = 3;

    /** The sea bed is drawn to this distance and depth. */
    private static final double SEA_BED_METRES = 400;

    private final Terrain terrain;
    private final Projection projection;
    private final double splitDistance;
    private final boolean reflected;
    private final boolean showsSeaBed;
    private final double minSize;
    private final double cameraAltitude;

    record Tile(double x, double z, double size) {}

    /** A tile is split while the camera is within {@code splitDistance} times its size. */
    TerrainQuadtree(Terrain terrain, Projection projection, double splitDistance, boolean reflected) {
        this.terrain = terrain;
        this.projection = projection;
        this.splitDistance = splitDistance;
        this.reflected = reflected;
        showsSeaBed = !reflected && projection.cameraPose().waterLevel().isPresent();
        FloatGrid samples = terrain.map().samples();
        // A small heightmap is cut as finely as a large one, or its shores would show the triangles.
        minSize = CELLS * terrain.size() / Math.max(1024, Math.max(samples.columns(), samples.rows()));
        cameraAltitude = Math.max(0, projection.position().y() - Math.max(0, terrain.maxHeight()));
    }

    /** Returns the camera's height above the highest land, m. */
    double cameraAltitude() {
        return cameraAltitude;
    }

    /** Visits the visible tiles, nearest first. Those under water are only for a camera that can go there. */
    void forEach(Consumer<Tile> visitor) {
        double size = terrain.size() + 2 * Math.max(0, terrain.maxHeight()) / Terrain.BLUFF_SLOPE;
        // Doubling keeps the same tiles, and takes in the shelf beyond the heightmap.
        double extent = showsSeaBed ? 2 * size : size;
        visit(new Tile(-extent / 2, -extent / 2, extent), visitor);
    }

    private void visit(Tile tile, Consumer<Tile> visitor) {
        Range xs = new Range(tile.x, tile.x + tile.size);
        Range zs = new Range(tile.z, tile.z + tile.size);
        double top = terrain.maxHeight(xs, zs);
        double bottom = showsSeaBed && distance(tile) < SEA_BED_METRES ? -SEA_BED_METRES : 0;
        if (top <= bottom || !projection.isVisible(xs, reflected ? new Range(-top, 0) : new Range(bottom, top), zs)) {
            return;
        }
        if (tile.size <= minSize || distance(tile) > splitDistance * tile.size) {
            visitor.accept(tile);
            return;
        }
        double half = tile.size / 2;
        Stream.of(0, 1, 2, 3)
                .map(corner -> new Tile(tile.x + half * (corner & 1), tile.z + half * (corner >> 1), half))
                .sorted(Comparator.comparingDouble(this::distance))
                .forEachOrdered(child -> visit(child, visitor));
    }

    private double distance(Tile tile) {
        Vector3dc camera = projection.position();
        double x = new Range(tile.x, tile.x + tile.size).clamp(camera.x());
        double z = new Range(tile.z, tile.z + tile.size).clamp(camera.z());
        return Vector3d.length(x - camera.x(), cameraAltitude, z - camera.z());
    }
}

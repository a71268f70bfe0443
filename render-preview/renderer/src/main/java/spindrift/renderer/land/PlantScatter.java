package spindrift.renderer.land;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Range;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.Hash;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.math.TilingNoise;

/**
 * Scatters plants on dry, gentle ground. Each cell of a fixed grid is seeded by its position, so no plant ever moves.
 */
public final class PlantScatter {
    /** Grass is drawn within this distance of the camera, m. */
    public static final double GRASS_DISTANCE = 60;

    private static final double TREE_CELL = 13;
    private static final double LONE_TREE_PROBABILITY = 0.04;
    private static final int MAX_TREE_CELLS = 400;
    private static final double GRASS_CELL = 1.1;
    private static final double BEACH_TOP = 3.2;
    private static final double MAX_SLOPE = 0.55;
    private static final DoubleBinaryOperator FOREST_NOISE = TilingNoise.fractal(95, 24, 2, 0.6);

    private PlantScatter() {}

    /** Returns the trees, which cluster in woods. {@code density} is from 0 to 1. */
    public static List<PlantInstance> trees(Terrain terrain, double density) {
        double cell = Math.max(TREE_CELL, terrain.size() / MAX_TREE_CELLS);
        DoubleBinaryOperator probability = (x, z) -> {
            double wooded = ShaderMath.smoothstep(
                    0.35 - 0.5 * density, 0.6 - 0.5 * density, FOREST_NOISE.applyAsDouble(x / 4000, z / 4000));
            return density * (LONE_TREE_PROBABILITY + wooded);
        };
        return scatter(terrain, new Vector3d(), terrain.size() / 2, cell, probability, new Range(7, 14));
    }

    public static List<PlantInstance> grass(Terrain terrain, double density, Vector3dc camera) {
        return scatter(terrain, camera, GRASS_DISTANCE, GRASS_CELL, (x, z) -> density, new Range(0.5, 1.1));
    }

    private static List<PlantInstance> scatter(
            Terrain terrain,
            Vector3dc centre,
            double halfSize,
            double cell,
            DoubleBinaryOperator probability,
            Range heights) {
        List<PlantInstance> plants = new ArrayList<>();
        int firstRow = (int) Math.floor((centre.z() - halfSize) / cell);
        int firstColumn = (int) Math.floor((centre.x() - halfSize) / cell);
        for (int row = firstRow; row * cell < centre.z() + halfSize; row++) {
            for (int column = firstColumn; column * cell < centre.x() + halfSize; column++) {
                double x = cell * (column + Hash.unit(96, column, row));
                double z = cell * (row + Hash.unit(97, column, row));
                double ground = terrain.height(x, z);
                if (ground + terrain.tide() > BEACH_TOP
                        && ground > 0
                        && Hash.unit(98, column, row) < probability.applyAsDouble(x, z)
                        && slope(terrain, x, z) < MAX_SLOPE) {
                    double height = heights.lerp(Hash.unit(99, column, row));
                    plants.add(new PlantInstance(new Vector3d(x, ground, z), height, Hash.unit(100, column, row)));
                }
            }
        }
        return plants;
    }

    private static double slope(Terrain terrain, double x, double z) {
        double step = 2;
        double ground = terrain.height(x, z);
        return Math.hypot(terrain.height(x + step, z) - ground, terrain.height(x, z + step) - ground) / step;
    }
}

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

/** Scatters plants on ground that is dry and gentle. Each cell of a fixed grid decides for itself, so none ever moves. */
public final class PlantScatter {
    /** Grass shows within this distance of the eye, m. */
    public static final double GRASS_DISTANCE = 60;

    private static final double TREE_CELL = 13;
    private static final double LONE_TREES = 0.04;
    private static final int MAX_TREE_CELLS = 400;
    private static final double GRASS_CELL = 1.1;
    private static final double BEACH_TOP = 3.2;
    private static final double MAX_SLOPE = 0.55;
    private static final DoubleBinaryOperator WOODS = TilingNoise.fractal(95, 24, 2, 0.6);

    private PlantScatter() {}

    /** Trees gather in woods. {@code share} runs from 0 to 1. */
    public static List<PlantInstance> trees(Terrain terrain, double share) {
        double cell = Math.max(TREE_CELL, terrain.size() / MAX_TREE_CELLS);
        DoubleBinaryOperator chance = (x, z) -> {
            double wooded = ShaderMath.smoothstep(
                    0.35 - 0.5 * share, 0.6 - 0.5 * share, WOODS.applyAsDouble(x / 4000, z / 4000));
            return share * (LONE_TREES + wooded);
        };
        return scatter(terrain, new Vector3d(), terrain.size() / 2, cell, chance, new Range(7, 14));
    }

    public static List<PlantInstance> grass(Terrain terrain, double share, Vector3dc eye) {
        return scatter(terrain, eye, GRASS_DISTANCE, GRASS_CELL, (x, z) -> share, new Range(0.5, 1.1));
    }

    private static List<PlantInstance> scatter(
            Terrain terrain, Vector3dc centre, double reach, double cell, DoubleBinaryOperator chance, Range heights) {
        List<PlantInstance> plants = new ArrayList<>();
        int firstRow = (int) Math.floor((centre.z() - reach) / cell);
        int firstColumn = (int) Math.floor((centre.x() - reach) / cell);
        for (int row = firstRow; row * cell < centre.z() + reach; row++) {
            for (int column = firstColumn; column * cell < centre.x() + reach; column++) {
                double x = cell * (column + Hash.unit(96, column, row));
                double z = cell * (row + Hash.unit(97, column, row));
                double ground = terrain.height(x, z);
                if (ground > BEACH_TOP
                        && Hash.unit(98, column, row) < chance.applyAsDouble(x, z)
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

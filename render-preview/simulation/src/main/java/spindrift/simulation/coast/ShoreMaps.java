package spindrift.simulation.coast;

import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.sea.SeaBed;

/** Square maps over the terrain of the water's depth and of the distance to the shore. Samples lie on their corners. */
public final class ShoreMaps implements SeaBed {
    /** Even under a cliff, waves die down as if the bed rose to the waterline no more steeply than this. */
    private static final double MAX_EFFECTIVE_SLOPE = Terrain.SHELF_SLOPE;

    private final Terrain terrain;
    private final int samples;
    private final FloatGrid heights;
    private final FloatGrid lineLength;
    private final FloatGrid distances;
    private final FloatGrid effectiveDepths;

    public ShoreMaps(Terrain terrain, int samples) {
        this.terrain = terrain;
        this.samples = samples;
        heights = FloatGrid.of(samples, samples, this::highestAround);
        WaterlineDistance line = new WaterlineDistance(heights);
        lineLength = line.length();
        FloatGrid rough = FloatGrid.of(samples, samples, (x, y) -> spacing() * line.distance(x, y));
        distances = rough.blurred(0.8);
        FloatGrid depths = FloatGrid.of(
                samples, samples, (x, y) -> Math.min(-heights.get(x, y), MAX_EFFECTIVE_SLOPE * rough.get(x, y)));
        FloatGrid smooth = depths.blurred(1);
        effectiveDepths =
                FloatGrid.of(samples, samples, (x, y) -> Math.max(0, Math.min(depths.get(x, y), smooth.get(x, y))));
    }

    /** A rock that is narrower than the spacing still makes a waterline. */
    private double highestAround(int column, int row) {
        double highest = -Double.MAX_VALUE;
        for (int j = -1; j <= 1; j++) {
            for (int i = -1; i <= 1; i++) {
                highest = Math.max(highest, terrain.height(metres(column + i / 3.0), metres(row + j / 3.0)));
            }
        }
        return highest;
    }

    public Terrain terrain() {
        return terrain;
    }

    /** Returns the distance between two samples, m. */
    public double spacing() {
        return terrain.size() / (samples - 1);
    }

    public FloatGrid heights() {
        return heights;
    }

    public FloatGrid lineLength() {
        return lineLength;
    }

    /** Returns the map of the distance from the waterline, m, positive at sea. */
    public FloatGrid distances() {
        return distances;
    }

    public FloatGrid effectiveDepths() {
        return effectiveDepths;
    }

    /** Returns the distance from the waterline, m, positive at sea. */
    public double distance(double x, double z) {
        return distances.at(sample(x), sample(z)) + beyond(x, z);
    }

    @Override
    public double effectiveDepth(double x, double z) {
        return effectiveDepths.at(sample(x), sample(z)) + MAX_EFFECTIVE_SLOPE * beyond(x, z);
    }

    @Override
    public double groundHeight(double x, double z) {
        return terrain.height(x, z);
    }

    double metres(double sample) {
        return sample * spacing() - terrain.size() / 2;
    }

    private double sample(double metres) {
        return (metres + terrain.size() / 2) / spacing();
    }

    private double beyond(double x, double z) {
        return Math.max(0, Math.max(Math.abs(x), Math.abs(z)) - terrain.size() / 2);
    }
}

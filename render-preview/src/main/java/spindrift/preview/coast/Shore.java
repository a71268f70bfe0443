package spindrift.preview.coast;

import spindrift.preview.asset.Plane;
import spindrift.preview.sea.SeaBed;

/** What the sea knows of the land: square maps over the terrain, sampled at regular spacing with their corners. */
public final class Shore implements SeaBed {
    /** Even under a cliff, waves die down as if the bed rose to the waterline no more steeply than this. */
    private static final double STEEPEST_FELT = Terrain.SHELF_SLOPE;

    private final Terrain terrain;
    private final int samples;
    private final Plane heights;
    private final Plane lineLength;
    private final Plane distances;
    private final Plane feltDepths;

    public Shore(Terrain terrain, int samples) {
        this.terrain = terrain;
        this.samples = samples;
        heights = Plane.of(samples, samples, this::highestAround);
        Waterline line = new Waterline(heights);
        lineLength = line.length();
        Plane rough = Plane.of(samples, samples, (x, y) -> spacing() * line.distance(x, y));
        distances = rough.blurred(0.8);
        Plane room =
                Plane.of(samples, samples, (x, y) -> Math.min(-heights.get(x, y), STEEPEST_FELT * rough.get(x, y)));
        Plane smooth = room.blurred(1);
        feltDepths = Plane.of(samples, samples, (x, y) -> Math.max(0, Math.min(room.get(x, y), smooth.get(x, y))));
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

    /** Between two samples, m. */
    public double spacing() {
        return terrain.size() / (samples - 1);
    }

    Plane heights() {
        return heights;
    }

    Plane lineLength() {
        return lineLength;
    }

    /** From the waterline, m: positive at sea. */
    public Plane distances() {
        return distances;
    }

    public Plane feltDepths() {
        return feltDepths;
    }

    /** From the waterline, m: positive at sea. */
    public double distance(double x, double z) {
        return distances.at(sample(x), sample(z)) + beyond(x, z);
    }

    @Override
    public double feltDepth(double x, double z) {
        return feltDepths.at(sample(x), sample(z)) + STEEPEST_FELT * beyond(x, z);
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

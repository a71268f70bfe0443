package spindrift.renderer.occlusion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.ShaderMath;

/**
 * The ground and the trees in one compass direction from a vertical line of probes. All the probes of the line share
 * it, so the terrain is read once for them.
 */
final class SkySlice {
    /** The slice is divided into bands of equal solid angle, which are equal steps in the sine of the elevation. */
    private static final int BANDS = 12;

    private static final double[] SINES =
            IntStream.range(0, BANDS).mapToDouble(band -> (band + 0.5) / BANDS).toArray();

    private static final double[] COSINES =
            Arrays.stream(SINES).map(sine -> Math.sqrt(1 - sine * sine)).toArray();

    /** The distances at which the ground is read, m. They grow by a fixed ratio, to about 5 km. */
    private static final double[] DISTANCES =
            DoubleStream.iterate(0.5, distance -> 1.2 * distance).limit(52).toArray();

    private final double directionX;
    private final double directionZ;
    private final double[] groundHeights = new double[DISTANCES.length];
    private final List<Crown> crowns = new ArrayList<>();
    private final List<Trunk> trunks = new ArrayList<>();
    private final double[] opticalDepths = new double[BANDS];

    /** The circle in which the slice cuts a crown. Its distance is negative if its centre is behind the probes. */
    private record Crown(double distance, double height, double squaredRadius, double extinction) {}

    private record Trunk(double distance, double top) {}

    SkySlice(double radians) {
        directionX = Math.cos(radians);
        directionZ = Math.sin(radians);
    }

    void moveTo(double x, double z, Terrain terrain, List<TreeShape> trees) {
        for (int i = 0; i < DISTANCES.length; i++) {
            groundHeights[i] = terrain.height(x + DISTANCES[i] * directionX, z + DISTANCES[i] * directionZ);
        }
        crowns.clear();
        trunks.clear();
        for (TreeShape tree : trees) {
            double ahead = (tree.x() - x) * directionX + (tree.z() - z) * directionZ;
            double aside = (tree.x() - x) * directionZ - (tree.z() - z) * directionX;
            double squaredRadius = tree.crownRadius() * tree.crownRadius() - aside * aside;
            if (squaredRadius > 0 && ahead > -tree.crownRadius()) {
                crowns.add(new Crown(ahead, tree.crownCentre(), squaredRadius, tree.extinction()));
            }
            if (ahead > 0 && Math.abs(aside) < tree.trunkRadius()) {
                trunks.add(new Trunk(ahead, tree.trunkTop()));
            }
        }
    }

    /** Returns the fraction of this slice of the upper sky that shows from a height, 0 to 1. */
    double visibleFrom(double y) {
        double horizon = horizonSine(y);
        if (!addLeaves(y)) {
            return 1 - horizon;
        }
        double visible = 0;
        for (int band = 0; band < BANDS; band++) {
            double aboveHorizon = ShaderMath.saturate(band + 1 - horizon * BANDS);
            visible += opticalDepths[band] > 0 ? aboveHorizon * Math.exp(-opticalDepths[band]) : aboveHorizon;
        }
        return visible / BANDS;
    }

    /** Returns the sine of the elevation below which the ground or a trunk hides the sky. */
    private double horizonSine(double y) {
        double slope = 0;
        for (int i = 0; i < DISTANCES.length; i++) {
            if (groundHeights[i] - y > slope * DISTANCES[i]) {
                slope = (groundHeights[i] - y) / DISTANCES[i];
            }
        }
        for (Trunk trunk : trunks) {
            slope = Math.max(slope, (trunk.top - y) / trunk.distance);
        }
        return slope / Math.sqrt(1 + slope * slope);
    }

    /** Sums the optical depth of the leaves along each band's ray, and returns whether any ray can meet some. */
    private boolean addLeaves(double y) {
        Arrays.fill(opticalDepths, 0);
        boolean any = false;
        for (Crown crown : crowns) {
            double rise = crown.height - y;
            if (rise < 0 && rise * rise > crown.squaredRadius) {
                continue;
            }
            any = true;
            for (int band = 0; band < BANDS; band++) {
                double miss = crown.distance * SINES[band] - rise * COSINES[band];
                if (miss * miss < crown.squaredRadius) {
                    double middle = crown.distance * COSINES[band] + rise * SINES[band];
                    double halfChord = Math.sqrt(crown.squaredRadius - miss * miss);
                    double inside = Math.max(0, middle + halfChord) - Math.max(0, middle - halfChord);
                    opticalDepths[band] += crown.extinction * inside;
                }
            }
        }
        return any;
    }
}

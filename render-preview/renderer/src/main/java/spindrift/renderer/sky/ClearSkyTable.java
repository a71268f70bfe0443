package spindrift.renderer.sky;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The cloudless sky for one height of the sun, as a table: columns turn away from the sun, rows rise from the horizon. */
final class ClearSkyTable {
    static final int COLUMNS = 24;
    static final int ROWS = 32;

    /** The sun's irradiance, raised so that the sky is as bright beside sunlit things as photographs show it. */
    private static final double IRRADIANCE = 8.5;

    /** The lowest degree above the horizon is left out, because the model turns yellow there and real haze does not. */
    private static final double MIN_SINE = 0.022;

    private final List<Vector3dc> table;
    private final Vector3d mean = new Vector3d();

    private ClearSkyTable(List<Vector3dc> table) {
        this.table = table;
        double weights = 0;
        for (int i = 0; i < table.size(); i++) {
            int row = i / COLUMNS;
            mean.fma(row, table.get(i));
            weights += row;
        }
        mean.div(weights);
    }

    /** Takes the sun's height in degrees. */
    static ClearSkyTable sunlit(double sunHeight) {
        Vector3d sun = lightDirection(sunHeight);
        return of(view -> Atmosphere.radiance(view, sun).mul(IRRADIANCE));
    }

    /** Takes the radiance from each direction. The light is towards +X. */
    static ClearSkyTable of(UnaryOperator<Vector3dc> radiance) {
        List<Vector3dc> table = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            double sine = MIN_SINE + (1 - MIN_SINE) * sineOf(row);
            double cosine = Math.sqrt(1 - sine * sine);
            for (int column = 0; column < COLUMNS; column++) {
                double azimuth = 2 * Math.asin(column / (COLUMNS - 1.0));
                table.add(radiance.apply(new Vector3d(cosine * Math.cos(azimuth), sine, cosine * Math.sin(azimuth))));
            }
        }
        return new ClearSkyTable(table);
    }

    /** Returns the direction that a table gives a light at a height in degrees. */
    static Vector3d lightDirection(double height) {
        return new Vector3d(Math.cos(Math.toRadians(height)), Math.sin(Math.toRadians(height)), 0);
    }

    ClearSkyTable weightedSum(double weight, ClearSkyTable other, double otherWeight) {
        return new ClearSkyTable(IntStream.range(0, table.size())
                .<Vector3dc>mapToObj(
                        i -> table.get(i).mul(weight, new Vector3d()).fma(otherWeight, other.table.get(i)))
                .toList());
    }

    /** Returns the sine of a row's elevation. Rows are denser towards the horizon, where the colour changes fastest. */
    static double sineOf(int row) {
        return Math.pow(row / (ROWS - 1.0), 2);
    }

    Vector3dc at(int column, int row) {
        return table.get(row * COLUMNS + column);
    }

    Vector3dc mean() {
        return mean;
    }
}

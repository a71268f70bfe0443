package spindrift.renderer.sky;

import java.util.ArrayList;
import java.util.List;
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

    private final List<Vector3dc> table = new ArrayList<>();
    private final Vector3d mean = new Vector3d();

    /** Takes the sun's height in degrees. */
    ClearSkyTable(double sunHeight) {

        Vector3d sun = new Vector3d(Math.cos(Math.toRadians(sunHeight)), Math.sin(Math.toRadians(sunHeight)), 0);
        double weights = 0;
        for (int row = 0; row < ROWS; row++) {
            double sine = MIN_SINE + (1 - MIN_SINE) * sineOf(row);
            double cosine = Math.sqrt(1 - sine * sine);
            for (int column = 0; column < COLUMNS; column++) {
                double azimuth = 2 * Math.asin(column / (COLUMNS - 1.0));
                Vector3d view = new Vector3d(cosine * Math.cos(azimuth), sine, cosine * Math.sin(azimuth));
                Vector3d radiance = Atmosphere.radiance(view, sun).mul(IRRADIANCE);
                table.add(radiance);
                mean.fma(row, radiance);
                weights += row;
            }
        }
        mean.div(weights);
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

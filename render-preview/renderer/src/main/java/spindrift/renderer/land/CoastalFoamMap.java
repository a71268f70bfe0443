package spindrift.renderer.land;

import java.util.function.DoubleBinaryOperator;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.math.TilingNoise;

/** The density of foam along a shore: its waterline, spread by two Gaussian blurs and broken up by Perlin noise. */
public final class CoastalFoamMap {
    private static final int NOISE_CELLS = 32;

    /** The size of the largest patches, in widths of the foam. */
    private static final double PATCH_WIDTHS = 1.6;

    private CoastalFoamMap() {}

    /** Returns the density, 0 to 1, laid out like the shore maps. */
    public static FloatGrid of(ShoreMaps shore, double widthMetres, double breakup) {
        double width = widthMetres / shore.spacing();
        // A blur narrower than a sample would show the grid.
        FloatGrid narrow = blurredWaterline(shore, Math.max(1, width / 5));
        FloatGrid wide = blurredWaterline(shore, Math.max(1, width / 1.6));
        DoubleBinaryOperator noise = TilingNoise.fractal(51, NOISE_CELLS, 2, 0.6);
        double tile = NOISE_CELLS * Math.max(6, PATCH_WIDTHS * width);

        return FloatGrid.of(narrow.columns(), narrow.rows(), (x, y) -> {
            double density = Math.tanh(0.6 * narrow.get(x, y) + 0.7 * wide.get(x, y));
            if (density < 1e-3) {
                return 0;
            }
            double patch = 1.3 * ShaderMath.smoothstep(-0.25, 0.25, noise.applyAsDouble(x / tile, y / tile));
            return Math.min(1, density * ShaderMath.mix(1, patch, breakup));
        });
    }

    /** Returns the blurred waterline, scaled so that it is 1 on a straight shore. */
    private static FloatGrid blurredWaterline(ShoreMaps shore, double deviation) {
        FloatGrid blurred = shore.lineLength().blurred(deviation);
        double peak = deviation * Math.sqrt(2 * Math.PI);
        return FloatGrid.of(blurred.columns(), blurred.rows(), (x, y) -> peak * blurred.get(x, y));
    }
}

package spindrift.simulation.coast;

import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.simulation.io.image.SampleFormat;
import spindrift.simulation.math.FloatGrid;

/** Tells land from the noise that a heightmap becomes when it is read in the wrong way. */
final class HeightmapDiagnosis {
    /** White noise has a roughness of 1.3, and mountains under 0.3. */
    private static final double MAX_ROUGHNESS = 0.7;

    /** The other byte order is taken to be the right one if it is this many times smoother. */
    private static final double SMOOTHER_FACTOR = 3;

    /** A map with a shorter side is rough, whatever it shows. */
    private static final int MIN_SIDE = 16;

    private HeightmapDiagnosis() {}

    /** Returns the likely causes, if the samples look like noise. {@code raw} is whether they are those of a RAW file. */
    static Optional<String> causes(FloatGrid samples, boolean raw) {
        if (Math.min(samples.columns(), samples.rows()) < MIN_SIDE) {
            return Optional.empty();
        }
        double roughness = roughness(samples);
        if (raw && roughness > SMOOTHER_FACTOR * roughness(withBytesSwapped(samples))) {
            return Optional.of(
                    "its byte order is probably wrong, because it is smooth with the other one (coast.byteOrder)");
        }
        return Optional.of(
                        raw
                                ? "its RAW width or its byte order may be wrong, or its samples may have 8 or 32 bits instead of 16"
                                : "it may be a texture or a normal map, or have its heights packed into colours")
                .filter(unused -> roughness > MAX_ROUGHNESS);
    }

    /** Returns the mean step between neighbours, along the rougher axis, over the mean deviation. */
    private static double roughness(FloatGrid grid) {
        float[] values = grid.values();
        double mean = IntStream.range(0, values.length)
                .mapToDouble(i -> values[i])
                .average()
                .orElseThrow();
        double deviation = 0;
        double alongRows = 0;
        double alongColumns = 0;
        for (int y = 0; y < grid.rows(); y++) {
            for (int x = 0; x < grid.columns(); x++) {
                deviation += Math.abs(grid.get(x, y) - mean);
                alongRows += Math.abs(grid.get(x + 1, y) - grid.get(x, y));
                alongColumns += Math.abs(grid.get(x, y + 1) - grid.get(x, y));
            }
        }
        return deviation > 0 ? Math.max(alongRows, alongColumns) / deviation : 0;
    }

    private static FloatGrid withBytesSwapped(FloatGrid grid) {
        double white = SampleFormat.unsigned(Short.SIZE).white();
        return FloatGrid.of(
                grid.columns(),
                grid.rows(),
                (x, y) -> Character.reverseBytes((char) Math.round(white * grid.get(x, y))));
    }
}

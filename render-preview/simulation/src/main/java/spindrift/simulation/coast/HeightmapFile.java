package spindrift.simulation.coast;

import java.nio.ByteOrder;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.RawByteOrder;
import spindrift.presets.form.Range;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.io.image.SampleFormat;
import spindrift.simulation.math.FloatGrid;

/**
 * A heightmap's file, and how to read it if it is RAW.
 *
 * @param rawWidth the samples in a row, or 0 if it is square
 */
public record HeightmapFile(String reference, int rawWidth, RawByteOrder byteOrder) {
    private static final ImageLimits LIMITS = new ImageLimits(2049, 1);

    /** Survey data also marks missing samples with these values, with NaN, or with a huge number. */
    private static final List<Double> NO_DATA_VALUES = List.of(-9999.0, -32767.0, -32768.0, -99999.0);

    private static final double HUGE_FLOAT = 1e5;

    public static HeightmapFile of(Coast coast) {
        return new HeightmapFile(
                coast.get(Coast.HEIGHTMAP), coast.get(Coast.WIDTH).intValue(), coast.get(Coast.BYTE_ORDER));
    }

    public boolean isRaw() {
        return reference.toLowerCase(Locale.ROOT).matches(".*\\.(raw|r16)");
    }

    /** Samples with no data get the value 0, which in a file of metres is deep sea. */
    public Heightmap read() throws AssetException {
        ByteOrder order = byteOrder == RawByteOrder.BIG ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        FloatImage image =
                isRaw() ? ImageFiles.readRaw(reference, rawWidth, order, LIMITS) : ImageFiles.read(reference, LIMITS);
        FloatGrid read = image.channel(0);
        SampleFormat format = image.format();
        double white = format.white();
        FloatGrid stored =
                FloatGrid.of(read.columns(), read.rows(), (x, y) -> storedValue(read.get(x, y) * white, format));
        HeightmapLevels levels = HeightmapLevels.of(format, rangeOf(stored));
        FloatGrid samples = FloatGrid.of(
                read.columns(),
                read.rows(),
                (x, y) -> Float.isNaN(stored.get(x, y)) ? 0 : levels.ends().inverseLerp(stored.get(x, y)));
        double aspect = Math.max(1, image.width() - 1.0) / Math.max(1, image.height() - 1);
        boolean terraced = !format.isFloat() && format.bits() <= Byte.SIZE;
        return new Heightmap(
                terraced ? withoutTerraces(samples, 1 / white) : samples,
                aspect,
                levels,
                HeightmapDiagnosis.causes(samples, isRaw()));
    }

    /** Returns NaN for a sample with no data. */
    private static double storedValue(double value, SampleFormat format) {
        double stored = format.isFloat() ? value : Math.rint(value);
        boolean missing = format.isFloat() ? Math.abs(stored) >= HUGE_FLOAT : stored <= -format.white();
        return missing || (stored < 0 && NO_DATA_VALUES.contains(stored)) ? Double.NaN : stored;
    }

    private static Range rangeOf(FloatGrid grid) {
        float[] values = grid.values();
        DoubleSummaryStatistics found = IntStream.range(0, values.length)
                .mapToDouble(i -> values[i])
                .filter(Double::isFinite)
                .summaryStatistics();
        return found.getCount() == 0 ? new Range(0, 0) : new Range(found.getMin(), found.getMax());
    }

    /** Smooths the steps of an 8-bit image, but moves no sample by more than its rounding could have. */
    private static FloatGrid withoutTerraces(FloatGrid stepped, double step) {
        FloatGrid smooth = stepped.blurred(2);
        Range rounding = new Range(-step / 2, step / 2);
        return FloatGrid.of(
                stepped.columns(),
                stepped.rows(),
                (x, y) -> stepped.get(x, y) + rounding.clamp(smooth.get(x, y) - stepped.get(x, y)));
    }
}

package spindrift.simulation.sea;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.presets.sea.Swell;
import spindrift.presets.sea.SwellSystem;
import spindrift.preview.Quality;
import spindrift.simulation.math.DeepWater;

/** The amplitude of every wave in every band. The wind sea and each swell are scaled to their own heights, and add by variance. */
public final class WaveSpectrum {
    private static final double RELATIVE_SWELL_SPREAD = Math.toRadians(12);

    /** Smaller variances, as a fraction of the whole, are flushed to 0, which keeps denormal floats out of the FFT. */
    private static final double MIN_VARIANCE_FRACTION = 1e-24;

    private final SeaState state;
    private final List<CascadeBand> bands;
    private final List<ModeGrid> grids;
    private final float[][] amplitudes;

    public WaveSpectrum(SeaState state, Quality quality) {
        this(state, CascadeBand.all(quality));
    }

    public WaveSpectrum(SeaState state, List<CascadeBand> bands) {
        this.state = state;
        this.bands = bands;
        grids = bands.stream().map(ModeGrid::of).toList();
        double[][] variances = windSeaVariances(state.windSea());
        for (SwellSystem swell : state.swells()) {
            SpectrumShape shape = new SpectrumShape.NarrowSwell(
                    DeepWater.wavelength(swell.get(SwellSystem.PERIOD)),
                    Math.toRadians(swell.get(SwellSystem.DIRECTION)),
                    Math.toRadians(swell.get(SwellSystem.SPREAD)));
            add(shape, varianceOf(swell.get(SwellSystem.HEIGHT)), variances);
        }
        double minVariance = MIN_VARIANCE_FRACTION * varianceOf(state.height());
        amplitudes = new float[bands.size()][];
        for (int band = 0; band < amplitudes.length; band++) {
            amplitudes[band] = amplitudes(grids.get(band), variances[band], minVariance);
        }
    }

    private double[][] windSeaVariances(WindSea sea) {
        double direction = Math.toRadians(sea.direction());
        double swellDirection = direction + Math.toRadians(sea.relativeSwell().get(Swell.ANGLE));
        double swellShare = sea.relativeSwell().get(Swell.SHARE);
        double total = varianceOf(sea.height());
        double[][] variances =
                grids.stream().map(grid -> new double[grid.size()]).toArray(double[][]::new);
        add(
                new SpectrumShape.Jonswap(
                        sea.surfaceScale(), direction, Math.toRadians(sea.spread()), sea.ripples(), sea.groups()),
                (1 - swellShare) * total,
                variances);
        add(
                new SpectrumShape.NarrowSwell(sea.relativeSwellLength(), swellDirection, RELATIVE_SWELL_SPREAD),
                swellShare * total,
                variances);
        if (!sea.equaliser().isEmpty()) {
            equalise(variances, EqualiserPoint.gainCurve(sea.equaliser()));
            scaleTo(total, variances);
        }
        return variances;
    }

    private void equalise(double[][] variances, DoubleUnaryOperator gainCurve) {
        for (int band = 0; band < variances.length; band++) {
            grids.get(band).applyGain(gainCurve, variances[band]);
        }
    }

    /** Adds a shape, scaled to a total variance. */
    private void add(SpectrumShape shape, double total, double[][] sum) {
        if (total == 0) {
            return;
        }
        double[][] variances = grids.stream().map(grid -> grid.variances(shape)).toArray(double[][]::new);
        scaleTo(total, variances);
        for (int band = 0; band < sum.length; band++) {
            for (int mode = 0; mode < sum[band].length; mode++) {
                sum[band][mode] += variances[band][mode];
            }
        }
    }

    /** Scales variances so that those of the modes that every quality has add up to a total. If all are 0, they stay so. */
    private void scaleTo(double total, double[][] variances) {
        double sum = IntStream.range(0, variances.length)
                .mapToDouble(band -> grids.get(band).countedSum(variances[band]))
                .sum();
        double factor = sum < Double.MIN_NORMAL * total || sum == 0 ? 0 : total / sum;
        for (double[] band : variances) {
            for (int mode = 0; mode < band.length; mode++) {
                band[mode] *= factor;
            }
        }
    }

    private float[] amplitudes(ModeGrid grid, double[] variances, double minVariance) {
        float[] result = new float[variances.length];
        for (int mode = 0; mode < result.length; mode++) {
            if (variances[mode] > minVariance && state.solo().contains(grid.wavelength(mode))) {
                // A sine's variance is half its amplitude squared.
                result[mode] = (float) Math.sqrt(2 * variances[mode]);
            }
        }
        return result;
    }

    /** A significant height is four standard deviations. */
    private static double varianceOf(double significantHeight) {
        return significantHeight * significantHeight / 16;
    }

    public SeaState state() {
        return state;
    }

    List<CascadeBand> bands() {
        return bands;
    }

    /** Returns, for each cascade, a map from the middle wavelength of each half octave to its significant height, both in metres. */
    public List<SortedMap<Double, Double>> heightsByWavelength() {
        return IntStream.range(0, bands.size())
                .mapToObj(this::heightsByWavelength)
                .toList();
    }

    private SortedMap<Double, Double> heightsByWavelength(int band) {
        ModeGrid grid = grids.get(band);
        SortedMap<Double, Double> variances = new TreeMap<>();
        for (int mode = 0; mode < grid.size(); mode++) {
            if (grid.wavelength(mode) > 0) {
                double halfOctaves = Math.rint(2 * Math.log(grid.wavelength(mode)) / Math.log(2));
                variances.merge(Math.pow(2, halfOctaves / 2), Math.pow(amplitudes[band][mode], 2) / 2, Double::sum);
            }
        }
        variances.replaceAll((length, variance) -> 4 * Math.sqrt(variance));
        return variances;
    }

    /** Returns the amplitude, m, of the wave with {@code (alongX, alongZ)} periods per tile. */
    float amplitude(int band, int alongX, int alongZ) {
        return amplitudes[band][grids.get(band).index(alongX, alongZ)];
    }
}

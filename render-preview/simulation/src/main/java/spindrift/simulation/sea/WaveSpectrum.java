package spindrift.simulation.sea;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.presets.sea.Swell;
import spindrift.preview.Quality;

/** The amplitude of every wave in every band, scaled so that together they have the sea state's height. */
public final class WaveSpectrum {

    /**
     * Below this many waves per tile, a mode is so wide that a narrow peak may miss its centre, so it is supersampled.
     */
    private static final int COARSE_MODES = 10;

    private final SeaState state;
    private final List<CascadeBand> bands;
    private final float[][] amplitudes;

    public WaveSpectrum(SeaState state, Quality quality) {
        this(state, CascadeBand.all(quality));
    }

    public WaveSpectrum(SeaState state, List<CascadeBand> bands) {
        this.state = state;
        this.bands = bands;
        double direction = Math.toRadians(state.direction());
        Swell swell = state.swell();
        double[][] windFractions = fractions(SpectrumShape.windSea(
                state.surfaceScale(), direction, Math.toRadians(state.spread()), state.ripples()));
        double[][] swellFractions =
                fractions(SpectrumShape.swell(state.swellLength(), direction + Math.toRadians(swell.get(Swell.ANGLE))));

        double deviation = state.height() / 4;
        double swellFraction = swell.get(Swell.SHARE);
        amplitudes = new float[bands.size()][];
        for (int band = 0; band < bands.size(); band++) {
            amplitudes[band] = new float[windFractions[band].length];
            for (int mode = 0; mode < amplitudes[band].length; mode++) {
                double fraction =
                        (1 - swellFraction) * windFractions[band][mode] + swellFraction * swellFractions[band][mode];
                // A sine's variance is half its amplitude squared. Flushing keeps denormal floats out of the FFT.
                amplitudes[band][mode] = fraction < 1e-24 ? 0 : (float) (deviation * Math.sqrt(2 * fraction));
            }
        }
    }

    public SeaState state() {
        return state;
    }

    List<CascadeBand> bands() {
        return bands;
    }

    /**
     * Returns, for each cascade, a map from the middle wavelength of each half octave to its significant height, both
     * in metres.
     */
    public List<SortedMap<Double, Double>> heightsByWavelength() {
        return bands.stream()
                .map(band -> {
                    SortedMap<Double, Double> variances = new TreeMap<>();
                    for (int z = -band.maxWaves(); z <= band.maxWaves(); z++) {
                        for (int x = -band.maxWaves(); x <= band.maxWaves(); x++) {
                            if (band.contains(x, z)) {
                                double halfOctaves =
                                        Math.rint(2 * Math.log(band.tileSize() / Math.hypot(x, z)) / Math.log(2));
                                variances.merge(
                                        Math.pow(2, halfOctaves / 2),
                                        Math.pow(amplitude(band.index(), x, z), 2) / 2,
                                        Double::sum);
                            }
                        }
                    }
                    variances.replaceAll((length, variance) -> 4 * Math.sqrt(variance));
                    return variances;
                })
                .toList();
    }

    /** Returns the amplitude, m, of the wave with {@code (alongX, alongZ)} periods per tile. */
    float amplitude(int band, int alongX, int alongZ) {
        return amplitudes[band][index(bands.get(band), alongX, alongZ)];
    }

    private static int index(CascadeBand band, int alongX, int alongZ) {
        return (alongZ + band.maxWaves()) * (2 * band.maxWaves() + 1) + alongX + band.maxWaves();
    }

    /** Returns each mode's fraction of a shape's variance. The total is over the modes that every quality has. */
    private double[][] fractions(SpectrumShape shape) {
        double[][] fractions = new double[bands.size()][];
        double total = 0;
        for (CascadeBand band : bands) {
            int maxWaves = band.maxWaves();
            double[] variances = new double[index(band, maxWaves, maxWaves) + 1];
            for (int z = -maxWaves; z <= maxWaves; z++) {
                for (int x = -maxWaves; x <= maxWaves; x++) {
                    double variance = band.contains(x, z) ? variance(shape, band, x, z) : 0;
                    variances[index(band, x, z)] = variance;
                    total += x * x + z * z <= band.countedWaves() * band.countedWaves() ? variance : 0;
                }
            }
            fractions[band.index()] = variances;
        }
        for (double[] variances : fractions) {
            for (int mode = 0; mode < variances.length; mode++) {
                variances[mode] /= total;
            }
        }
        return fractions;
    }

    private static double variance(SpectrumShape shape, CascadeBand band, int x, int z) {
        if (x * x + z * z > COARSE_MODES * COARSE_MODES) {
            return varianceAt(shape, band, x, z);
        }
        double lower = varianceAt(shape, band, x - 0.25, z - 0.25) + varianceAt(shape, band, x + 0.25, z - 0.25);
        double upper = varianceAt(shape, band, x - 0.25, z + 0.25) + varianceAt(shape, band, x + 0.25, z + 0.25);
        return (lower + upper) / 4;
    }

    /** Returns S(ω)·D(θ)·(dω/dk)/k·Δk². */
    private static double varianceAt(SpectrumShape shape, CascadeBand band, double x, double z) {
        double waveNumber = band.waveNumberStep() * Math.sqrt(x * x + z * z);
        double frequency = DeepWater.frequency(waveNumber);
        double groupSpeed = frequency / (2 * waveNumber);
        double comesFrom = Math.atan2(-x, z);
        return shape.density(frequency, comesFrom)
                * groupSpeed
                / waveNumber
                * band.waveNumberStep()
                * band.waveNumberStep();
    }
}

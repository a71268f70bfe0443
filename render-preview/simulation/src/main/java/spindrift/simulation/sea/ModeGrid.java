package spindrift.simulation.sea;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spindrift.preview.Quality;
import spindrift.simulation.math.DeepWater;

/**
 * The modes of one band, as the points at which a spectrum is sampled. Points with the same wave number form a ring, so
 * that what depends on frequency alone is computed once for them all. That makes a spectrum cheap enough for every frame.
 */
final class ModeGrid {
    /** Below this many waves per tile, a mode is so wide that a narrow peak may miss its centre, so it is supersampled. */
    private static final int COARSE_MODES = 10;

    /** The grids of the FFT sea's bands. A bake's bands differ from bake to bake, and are not kept. */
    private static final Map<CascadeBand, ModeGrid> STANDARD = new ConcurrentHashMap<>();

    private static final Set<CascadeBand> STANDARD_BANDS = Arrays.stream(Quality.values())
            .flatMap(quality -> CascadeBand.all(quality).stream())
            .collect(Collectors.toUnmodifiableSet());

    private final CascadeBand band;
    private final List<Ring> rings;
    private final double[] wavelengths;
    private final int[] countedModes;

    /** One point of a mode, which makes up {@code weight} of it. {@code bearing} is where its wave comes from. */
    private record Sample(int mode, double squaredWaves, double bearing, double weight) {}

    private static final class Ring {
        final double frequency;

        /** (dω/dk)/k·Δk², which turns a density over frequency and angle into a mode's variance. */
        final double area;

        final int[] modes;
        final double[] bearings;
        final double[] weights;

        Ring(CascadeBand band, List<Sample> samples) {
            double waveNumber = band.waveNumberStep() * Math.sqrt(samples.get(0).squaredWaves);
            frequency = DeepWater.frequency(waveNumber);
            double groupSpeed = frequency / (2 * waveNumber);
            area = groupSpeed / waveNumber * band.waveNumberStep() * band.waveNumberStep();
            modes = samples.stream().mapToInt(Sample::mode).toArray();
            bearings = samples.stream().mapToDouble(Sample::bearing).toArray();
            weights = samples.stream().mapToDouble(Sample::weight).toArray();
        }
    }

    static ModeGrid of(CascadeBand band) {
        return STANDARD_BANDS.contains(band) ? STANDARD.computeIfAbsent(band, ModeGrid::new) : new ModeGrid(band);
    }

    private ModeGrid(CascadeBand band) {
        this.band = band;
        int maxWaves = band.maxWaves();
        wavelengths = new double[index(maxWaves, maxWaves) + 1];
        IntStream.Builder counted = IntStream.builder();
        SortedMap<Double, List<Sample>> byWaves = new TreeMap<>();
        for (int z = -maxWaves; z <= maxWaves; z++) {
            for (int x = -maxWaves; x <= maxWaves; x++) {
                if (band.contains(x, z)) {
                    wavelengths[index(x, z)] = band.tileSize() / Math.sqrt(x * x + z * z);
                    for (Sample sample : samplesOf(x, z)) {
                        byWaves.computeIfAbsent(sample.squaredWaves, unused -> new ArrayList<>())
                                .add(sample);
                    }
                    if (x * x + z * z <= band.countedWaves() * band.countedWaves()) {
                        counted.add(index(x, z));
                    }
                }
            }
        }
        rings = byWaves.values().stream()
                .map(samples -> new Ring(band, samples))
                .toList();
        countedModes = counted.build().toArray();
    }

    private List<Sample> samplesOf(int x, int z) {
        int mode = index(x, z);
        if (x * x + z * z > COARSE_MODES * COARSE_MODES) {
            return List.of(sample(mode, x, z, 1));
        }
        return List.of(
                sample(mode, x - 0.25, z - 0.25, 0.25),
                sample(mode, x + 0.25, z - 0.25, 0.25),
                sample(mode, x - 0.25, z + 0.25, 0.25),
                sample(mode, x + 0.25, z + 0.25, 0.25));
    }

    private static Sample sample(int mode, double x, double z, double weight) {
        return new Sample(mode, x * x + z * z, Math.atan2(-x, z), weight);
    }

    /** Returns the index of the wave with {@code (alongX, alongZ)} periods per tile. */
    int index(int alongX, int alongZ) {
        return (alongZ + band.maxWaves()) * (2 * band.maxWaves() + 1) + alongX + band.maxWaves();
    }

    /** Returns the number of indices. Some belong to no mode of this band. */
    int size() {
        return wavelengths.length;
    }

    /** Returns a mode's wavelength, m; 0 for an index that is no mode. */
    double wavelength(int mode) {
        return wavelengths[mode];
    }

    /** Returns each mode's variance in a shape, up to the shape's constant factor. */
    double[] variances(SpectrumShape shape) {
        double[] variances = new double[size()];
        double direction = shape.direction();
        for (Ring ring : rings) {
            double power = shape.power(ring.frequency) * ring.area;
            if (power > 0) {
                double spread = shape.spreadAt(ring.frequency);
                for (int i = 0; i < ring.modes.length; i++) {
                    double offset = ring.bearings[i] - direction;
                    double wrapped = offset - 2 * Math.PI * Math.rint(offset / (2 * Math.PI));
                    variances[ring.modes[i]] += ring.weights[i] * power * SpectrumShape.gaussian(wrapped, spread);
                }
            }
        }
        return variances;
    }

    /** Multiplies each mode's amplitude by the gain at its wavelength, m. */
    void applyGain(DoubleUnaryOperator gainCurve, double[] variances) {
        for (int mode = 0; mode < variances.length; mode++) {
            if (variances[mode] > 0) {
                double gain = gainCurve.applyAsDouble(wavelengths[mode]);
                variances[mode] *= gain * gain;
            }
        }
    }

    /** Sums the variances of the modes that every quality has. */
    double countedSum(double[] variances) {
        double sum = 0;
        for (int mode : countedModes) {
            sum += variances[mode];
        }
        return sum;
    }
}

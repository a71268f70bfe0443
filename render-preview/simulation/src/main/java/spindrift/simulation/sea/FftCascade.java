package spindrift.simulation.sea;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import spindrift.simulation.math.DeepWater;

/** The waves of one {@link CascadeBand}, summed on its tile by FFT. Each complex transform carries two real fields. */
final class FftCascade extends Cascade {
    /** A crest goes from no foam to the densest over this many standard deviations of compression. */
    private static final double FOAM_RISE_DEVIATIONS = 0.7;

    private final CascadeBand band;
    private final DoubleUnaryOperator frequency;
    private final WaveMode[] modes;
    private final int[] squaredWaves;
    private final float[] cosines;
    private final float[] sines;
    private final Fft vertical;
    private final Fft horizontal;
    private final float[] displacement;

    private float choppiness;
    private float leanX;
    private float leanZ;
    private float meanLevelOffset;
    private double compressionVariance;
    private double slopeVariance;
    private double heightVariance;
    private final Slopes slopes;

    /** Creates waves that never repeat in time, filtered to be sampled with a cubic B-spline. */
    FftCascade(CascadeBand band) {
        this(band, DeepWater::frequency, true);
    }

    /** Returns waves that repeat after some seconds, and whose texels are the displacement itself. */
    static FftCascade looping(CascadeBand band, double seconds) {
        double once = 2 * Math.PI / seconds;
        return new FftCascade(
                band, waveNumber -> once * Math.max(1, Math.rint(DeepWater.frequency(waveNumber) / once)), false);
    }

    private FftCascade(CascadeBand band, DoubleUnaryOperator frequency, boolean sharpened) {
        this.band = band;
        this.frequency = frequency;
        List<WaveMode> inBand = new ArrayList<>();
        for (int x = 0; x <= band.maxWaves(); x++) {
            // Half the plane is enough, because a mode holds the opposite wave too.
            for (int z = x == 0 ? 1 : -band.maxWaves(); z <= band.maxWaves(); z++) {
                if (band.contains(x, z)) {
                    inBand.add(new WaveMode(band, x, z, sharpened));
                }
            }
        }
        modes = inBand.toArray(WaveMode[]::new);
        squaredWaves =
                inBand.stream().mapToInt(WaveMode::squaredWaves).distinct().toArray();
        cosines = new float[band.maxWaves() * band.maxWaves() + 1];
        sines = new float[cosines.length];
        vertical = new Fft(band.size(), band.maxWaves());
        horizontal = new Fft(band.size(), band.maxWaves());
        displacement = new float[band.size() * band.size() * 4];
        slopes = new Slopes(horizontal.real, horizontal.imaginary, vertical.imaginary);
    }

    @Override
    CascadeBand band() {
        return band;
    }

    /** The texels are the control points of a cubic B-spline. */
    @Override
    float[] displacement() {
        return displacement;
    }

    @Override
    double choppiness() {
        return choppiness;
    }

    @Override
    double meanLevel() {
        return meanLevelOffset;
    }

    @Override
    double slopeVariance() {
        return slopeVariance;
    }

    @Override
    double heightVariance() {
        return heightVariance;
    }

    /** Returns the correlation of the slopes with those of some seconds before, from −1 to 1. */
    double slopeCorrelation(double seconds) {
        double sum = 0;
        for (WaveMode mode : modes) {
            double turned = frequency.applyAsDouble(mode.waveNumber) * seconds;
            sum += mode.variance() * mode.waveNumber * mode.waveNumber * Math.cos(turned);
        }
        return isFlat() ? 1 : sum / slopeVariance;
    }

    @Override
    FoamThreshold foamThreshold(WaveBreaking breaking) {
        return foamThreshold(breaking.threshold(band), breaking.visibleFraction(band));
    }

    /** {@code threshold} is in standard deviations of compression. */
    FoamThreshold foamThreshold(double threshold, double visibleFraction) {
        if (isFlat() || Double.isInfinite(threshold)) {
            return FoamThreshold.NONE;
        }
        return new FoamThreshold(
                (float) (1 / (FOAM_RISE_DEVIATIONS * Math.sqrt(compressionVariance))),
                (float) (threshold / FOAM_RISE_DEVIATIONS),
                visibleFraction);
    }

    @Override
    void setSpectrum(WaveSpectrum spectrum) {

        compressionVariance = 0;
        slopeVariance = 0;
        heightVariance = 0;
        double levelDrop = 0;
        Vector2dc waveDirection = spectrum.state().waveDirection();
        for (WaveMode mode : modes) {
            mode.setSpectrum(spectrum, band.index(), waveDirection);
            compressionVariance += mode.variance() * mode.compression * mode.compression;
            heightVariance += mode.variance();
            levelDrop += mode.variance() * mode.waveNumber;
            slopeVariance += mode.variance() * mode.waveNumber * mode.waveNumber;
        }
        SeaState sea = spectrum.state();
        choppiness = (float)
                sea.crests().choppinessOf(heightVariance == 0 ? 0 : 4 * Math.sqrt(heightVariance) / sea.height());
        leanX = (float) (sea.crests().lean() * waveDirection.x());
        leanZ = (float) (sea.crests().lean() * waveDirection.y());
        // Pinched crests leave wide troughs, which would lower the mean level by this much.
        meanLevelOffset = (float) (choppiness * levelDrop);
    }

    @Override
    void setTime(double time) {
        setCrestTime(time);
        for (WaveMode mode : modes) {
            float gain = choppiness * mode.gain * mode.gain;
            put(horizontal, mode, -mode.im, mode.re, gain * mode.unitX, gain * mode.unitZ);
        }
        horizontal.run();
        int size = band.size();
        for (int z = 0; z < size; z++) {
            float[] alongX = horizontal.real[z];
            float[] up = vertical.real[z];
            float[] alongZ = horizontal.imaginary[z];
            for (int x = 0, at = z * size * 4; x < size; x++, at += 4) {
                displacement[at] = alongX[x] + leanX * up[x];
                displacement[at + 1] = up[x] + meanLevelOffset;
                displacement[at + 2] = alongZ[x] + leanZ * up[x];
            }
        }
    }

    @Override
    void setCrestTime(double time) {
        for (int squared : squaredWaves) {
            double angle = frequency.applyAsDouble(band.waveNumberStep() * Math.sqrt(squared)) * time;
            cosines[squared] = (float) Math.cos(angle);
            sines[squared] = (float) Math.sin(angle);
        }
        for (WaveMode mode : modes) {
            mode.setPhase(cosines[mode.squaredWaves()], sines[mode.squaredWaves()]);
            put(vertical, mode, mode.re, mode.im, mode.gain * mode.gain, mode.crestGain * mode.compression);
        }
        vertical.run();
    }

    /**
     * Returns the compression along the waves' direction at a choppiness of 1. It stands in for the Jacobian's smaller
     * eigenvalue, and like that it peaks in lines along the crests.
     */
    @Override
    float[][] crests() {
        return vertical.imaginary;
    }

    @Override
    Slopes slopes() {
        for (WaveMode mode : modes) {
            float gain = mode.gain * mode.waveNumber;
            put(horizontal, mode, -mode.im, mode.re, gain * mode.unitX, gain * mode.unitZ);
        }
        horizontal.run();
        return slopes;
    }

    @Override
    void addDisplacement(double x, double z, double gain, Vector3d sum) {
        int mask = band.size() - 1;
        double u = x / band.tileSize() * band.size();
        double v = z / band.tileSize() * band.size();
        long column = (long) Math.floor(u);
        long row = (long) Math.floor(v);
        double across = u - column;
        double first = cube(1 - across) / 6;
        double second = innerWeight(across);
        double third = innerWeight(1 - across);
        double fourth = cube(across) / 6;
        for (int j = -1; j <= 2; j++) {
            int start = (int) ((row + j) & mask) * band.size();
            double away = Math.abs(v - (row + j));
            double weight = gain * (j == -1 || j == 2 ? cube(2 - away) / 6 : innerWeight(away));
            addTexel(start + (int) ((column - 1) & mask), weight * first, sum);
            addTexel(start + (int) (column & mask), weight * second, sum);
            addTexel(start + (int) ((column + 1) & mask), weight * third, sum);
            addTexel(start + (int) ((column + 2) & mask), weight * fourth, sum);
        }
    }

    private void addTexel(int texel, double weight, Vector3d sum) {
        sum.add(
                weight * displacement[4 * texel],
                weight * displacement[4 * texel + 1],
                weight * displacement[4 * texel + 2]);
    }

    /** Returns a cubic B-spline's weight within one texel of its centre. */
    private static double innerWeight(double away) {
        return 2.0 / 3 - away * away * (1 - away / 2);
    }

    private static double cube(double x) {
        return x * x * x;
    }

    /**
     * Puts {@code first} times a wave into the real part of the result, and {@code second} times it into the imaginary
     * part.
     */
    private static void put(Fft fft, WaveMode mode, float re, float im, float first, float second) {
        fft.put(mode.alongX, mode.alongZ, re * first - im * second, re * second + im * first);
        fft.put(-mode.alongX, -mode.alongZ, re * first + im * second, re * second - im * first);
    }
}

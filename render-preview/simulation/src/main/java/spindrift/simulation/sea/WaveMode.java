package spindrift.simulation.sea;

import org.joml.Vector2dc;
import spindrift.simulation.math.Hash;

/** One coefficient of the spectrum: two waves of the same length that travel in opposite directions. */
final class WaveMode {
    final int alongX;
    final int alongZ;

    /** In rad/m. */
    final float waveNumber;

    /** The unit vector along the wave. */
    final float unitX;

    final float unitZ;

    /** Compensates for what linear filtering takes from this wave. Its square does the same for cubic filtering. */
    final float gain;

    /** The gain for the crests that break. It is the same at every quality, so that the same crests do. */
    final float crestGain;

    /** The complex amplitude now, m. */
    float re;

    float im;

    /** How much this wave compresses the surface along the sea's direction, per metre of its height. */
    float compression;

    private float forwardRe;
    private float forwardIm;
    private float backwardRe;
    private float backwardIm;

    /** The seed that the phases were computed from. No preset has the initial value. */
    private long phaseSeed = Long.MIN_VALUE;

    private double forwardCos;
    private double forwardSin;
    private double backwardCos;
    private double backwardSin;

    WaveMode(CascadeBand band, int alongX, int alongZ, boolean sharpened) {
        this.alongX = alongX;
        this.alongZ = alongZ;
        double waves = Math.sqrt(squaredWaves());
        waveNumber = (float) (waves * band.waveNumberStep());
        unitX = (float) (alongX / waves);
        unitZ = (float) (alongZ / waves);
        gain = sharpened ? filterGain(band.size()) : 1;
        crestGain = sharpened ? filterGain(CascadeBand.NORMAL_SIZE) : 1;
    }

    private float filterGain(int size) {
        double kept = sinc(Math.PI * alongX / size) * sinc(Math.PI * alongZ / size);
        return (float) (1 / (kept * kept));
    }

    /** Returns the square of the number of waves per tile. Modes that share it share a frequency. */
    int squaredWaves() {
        return alongX * alongX + alongZ * alongZ;
    }

    /** Takes new amplitudes. The phases depend only on the seed, so the sea morphs in place. */
    void setSpectrum(WaveSpectrum spectrum, int band, Vector2dc waveDirection) {
        long seed = spectrum.state().seed();
        double alignment = unitX * waveDirection.x() + unitZ * waveDirection.y();
        compression = (float) (waveNumber * alignment * alignment);
        double forward = spectrum.amplitude(band, alongX, alongZ) / 2;
        double backward = spectrum.amplitude(band, -alongX, -alongZ) / 2;
        if (seed != phaseSeed) {
            phaseSeed = seed;
            double forwardPhase = phase(seed, band, alongX, alongZ);
            double backwardPhase = phase(seed, band, -alongX, -alongZ);
            forwardCos = Math.cos(forwardPhase);
            forwardSin = Math.sin(forwardPhase);
            backwardCos = Math.cos(backwardPhase);
            backwardSin = Math.sin(backwardPhase);
        }
        forwardRe = (float) (forward * forwardCos);
        forwardIm = (float) (forward * forwardSin);
        backwardRe = (float) (backward * backwardCos);
        backwardIm = (float) (backward * backwardSin);
    }

    /** Moves to the time at which ω·t has this cosine and sine. */
    void setPhase(float cos, float sin) {
        re = (forwardRe + backwardRe) * cos + (forwardIm - backwardIm) * sin;
        im = (forwardIm + backwardIm) * cos - (forwardRe - backwardRe) * sin;
    }

    /** Returns what the two waves add to the variance of the height, m². */
    double variance() {
        return 2.0
                * (forwardRe * forwardRe + forwardIm * forwardIm + backwardRe * backwardRe + backwardIm * backwardIm);
    }

    static double phase(long seed, int band, int alongX, int alongZ) {
        return 2 * Math.PI * Hash.unit(seed * CascadeBand.COUNT + band, alongX, alongZ);
    }

    private static double sinc(double x) {
        return x == 0 ? 1 : Math.sin(x) / x;
    }
}

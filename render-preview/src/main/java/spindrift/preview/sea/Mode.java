package spindrift.preview.sea;

import org.joml.Vector2dc;
import spindrift.preview.noise.Hash;

/** Two waves of one length that run against each other, and what they add up to at the present time. */
final class Mode {
    final int alongX;
    final int alongZ;

    /** In rad/m. */
    final float waveNumber;

    /** The unit vector along the wave. */
    final float unitX;

    final float unitZ;

    /** Makes up for what a linear look-up between texels takes from this wave. Squared, it serves a cubic one. */
    final float gain;

    /** The complex amplitude now, m. */
    float re;

    float im;

    /** How much this wave squeezes the surface along the sea's direction, for each metre of its height. */
    float squeeze;

    private float forthRe;
    private float forthIm;
    private float backRe;
    private float backIm;

    /** The seed that the phases are of. No preset has the first. */
    private long phasedFor = Long.MIN_VALUE;

    private double forthCos;
    private double forthSin;
    private double backCos;
    private double backSin;

    Mode(Band band, int alongX, int alongZ, boolean sharpened) {
        this.alongX = alongX;
        this.alongZ = alongZ;
        double waves = Math.sqrt(squaredWaves());
        waveNumber = (float) (waves * band.step());
        unitX = (float) (alongX / waves);
        unitZ = (float) (alongZ / waves);
        double kept = sinc(Math.PI * alongX / band.size()) * sinc(Math.PI * alongZ / band.size());
        gain = sharpened ? (float) (1 / (kept * kept)) : 1;
    }

    /** The square of the number of waves to a tile. Modes that share it share a frequency. */
    int squaredWaves() {
        return alongX * alongX + alongZ * alongZ;
    }

    /** Takes new amplitudes. The phases depend only on the seed, so the sea morphs in place. */
    void tune(Spectrum spectrum, int band, Vector2dc downsea) {
        long seed = spectrum.state().seed();
        double alignment = unitX * downsea.x() + unitZ * downsea.y();
        squeeze = (float) (waveNumber * alignment * alignment);
        double forth = spectrum.amplitude(band, alongX, alongZ) / 2;
        double back = spectrum.amplitude(band, -alongX, -alongZ) / 2;
        if (seed != phasedFor) {
            phasedFor = seed;
            double forthPhase = phase(seed, band, alongX, alongZ);
            double backPhase = phase(seed, band, -alongX, -alongZ);
            forthCos = Math.cos(forthPhase);
            forthSin = Math.sin(forthPhase);
            backCos = Math.cos(backPhase);
            backSin = Math.sin(backPhase);
        }
        forthRe = (float) (forth * forthCos);
        forthIm = (float) (forth * forthSin);
        backRe = (float) (back * backCos);
        backIm = (float) (back * backSin);
    }

    /** Moves to the time at which ω·t has this cosine and sine. */
    void turnTo(float cos, float sin) {
        re = (forthRe + backRe) * cos + (forthIm - backIm) * sin;
        im = (forthIm + backIm) * cos - (forthRe - backRe) * sin;
    }

    /** What the two waves add to the variance of the height, m². */
    double variance() {
        return 2.0 * (forthRe * forthRe + forthIm * forthIm + backRe * backRe + backIm * backIm);
    }

    private static double phase(long seed, int band, int alongX, int alongZ) {
        return 2 * Math.PI * Hash.unit(seed * Band.COUNT + band, alongX, alongZ);
    }

    private static double sinc(double x) {
        return x == 0 ? 1 : Math.sin(x) / x;
    }
}

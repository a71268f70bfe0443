package spindrift.simulation.sea;

import spindrift.simulation.math.DeepWater;

/**
 * The sea as a plain sum of waves, for a program that has its own FFT. The wave with {@code (x, z)} periods per tile has
 * the height {@code amplitude · cos(k·position + phase − frequency · time)}, where k is 2π·(x, z) over the tile's width.
 */
public final class WaveModes {
    private WaveModes() {}

    /** Returns metres; 0 for a wave that is not in the band. */
    public static double amplitude(WaveSpectrum spectrum, CascadeBand band, int x, int z) {
        return spectrum.amplitude(band.index(), x, z);
    }

    /** Returns radians. */
    public static double phase(long seed, CascadeBand band, int x, int z) {
        double phase = WaveMode.phase(seed, band.index(), x, z);
        // A WaveMode holds the wave from the other half of the plane as its own mirror image.
        boolean forward = x > 0 || (x == 0 && z > 0);
        return forward ? phase : -phase;
    }

    /** Returns rad/s. */
    public static double frequency(CascadeBand band, int x, int z) {
        return DeepWater.frequency(band.waveNumberStep() * Math.hypot(x, z));
    }
}

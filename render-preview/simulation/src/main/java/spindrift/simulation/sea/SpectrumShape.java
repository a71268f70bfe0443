package spindrift.simulation.sea;

import spindrift.simulation.math.DeepWater;
import spindrift.simulation.math.ShaderMath;

/**
 * The shape of a directional wave spectrum: JONSWAP or swell. Its density is that of {@link #power} at a frequency, times
 * a Gaussian in the bearing that a wave comes from. {@link WaveSpectrum} scales it to a height. Angles are in radians,
 * and frequencies in rad/s.
 */
sealed interface SpectrumShape {
    /** Returns the bearing that the waves come from. */
    double direction();

    /** Returns the variance per unit of frequency and angle along {@link #direction}, up to a constant factor. */
    double power(double frequency);

    /** Returns the standard deviation of the bearings at a frequency. */
    double spreadAt(double frequency);

    /**
     * JONSWAP (Hasselmann 1973), with a directional spread that is narrowest at the peak. Above the peak it falls with the
     * fourth power of frequency (Toba 1973), which gives a big sea its steep chop. The shortest waves are saturated in any
     * sea, and fall with the fifth power.
     */
    record Jonswap(double wavelength, double direction, double spread, double ripples, double groups)
            implements SpectrumShape {
        private static final double PEAK_ENHANCEMENT = 3.3;
        private static final double MAX_SPREAD = Math.toRadians(55);

        @Override
        public double power(double frequency) {
            double ratio = frequency / peakFrequency(wavelength);
            double squared = ratio * ratio;
            double piersonMoskowitz = Math.exp(-1.25 / (squared * squared)) / (squared * squared * ratio);
            double enhancement = ratio > 2
                    ? 1
                    : Math.pow(Math.pow(PEAK_ENHANCEMENT, 1 + groups), gaussian(ratio - 1, ratio < 1 ? 0.07 : 0.09));
            // Ripples begin at a sixth of the peak's wavelength, and are at full strength from a thirtieth.
            double gain = 1 + (ripples - 1) * ShaderMath.saturate((ratio - 2.5) / 3);
            double length = wavelength / squared;
            double saturation = length >= 3 ? 1 : Math.pow(length / 3, 0.3);
            double chop = Math.max(1, Math.min(ratio, Math.sqrt(wavelength / 7)) * saturation);
            return piersonMoskowitz * enhancement * chop * gain * gain / spreadAt(frequency);
        }

        @Override
        public double spreadAt(double frequency) {
            double ratio = frequency / peakFrequency(wavelength);
            return Math.min(Math.max(spread, MAX_SPREAD), spread * Math.pow(Math.max(ratio, 1 / ratio), 0.35));
        }
    }

    /** A Gaussian that is narrow in both frequency and direction, as waves are after travelling far. */
    record NarrowSwell(double wavelength, double direction, double spread) implements SpectrumShape {
        /** The standard deviation of the frequency, as a fraction of the peak's. */
        private static final double BANDWIDTH = 0.1;

        @Override
        public double power(double frequency) {
            double ratio = frequency / peakFrequency(wavelength);
            return ratio > 2 ? 0 : gaussian(ratio - 1, BANDWIDTH);
        }

        @Override
        public double spreadAt(double frequency) {
            return spread;
        }
    }

    static double gaussian(double offset, double deviation) {
        return Math.exp(-offset * offset / (2 * deviation * deviation));
    }

    private static double peakFrequency(double wavelength) {
        return 2 * Math.PI / DeepWater.period(wavelength);
    }
}

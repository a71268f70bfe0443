package spindrift.simulation.sea;

import spindrift.simulation.math.ShaderMath;

/** The shape of a directional wave spectrum: JONSWAP or swell. {@link WaveSpectrum} scales it to a height. */
@FunctionalInterface
interface SpectrumShape {
    /**
     * Returns the variance per unit of frequency and angle, up to a constant factor.
     *
     * @param frequency in rad/s
     * @param bearing where the wave comes from, in radians
     */
    double density(double frequency, double bearing);

    /**
     * Returns JONSWAP (Hasselmann 1973), with a directional spread that is narrowest at the peak. Above the peak it
     * falls with the fourth power of frequency (Toba 1973), which gives a big sea its steep chop. The shortest waves
     * are saturated in any sea, and fall with the fifth power.
     */
    static SpectrumShape windSea(double wavelength, double direction, double spread, double ripples) {
        double peak = 2 * Math.PI / DeepWater.period(wavelength);
        double widestSpread = Math.max(spread, Math.toRadians(55));
        return (frequency, bearing) -> {
            double ratio = frequency / peak;
            double squared = ratio * ratio;
            double piersonMoskowitz = Math.exp(-1.25 / (squared * squared)) / (squared * squared * ratio);
            double enhancement = ratio > 2 ? 1 : Math.pow(3.3, gaussian(ratio - 1, ratio < 1 ? 0.07 : 0.09));
            // Ripples begin at a sixth of the peak's wavelength, and are at full strength from a thirtieth.
            double gain = 1 + (ripples - 1) * ShaderMath.saturate((ratio - 2.5) / 3);
            double length = wavelength / squared;
            double chop =
                    Math.max(1, Math.min(ratio, Math.sqrt(wavelength / 7)) * Math.min(1, Math.pow(length / 3, 0.3)));
            double width = Math.min(widestSpread, spread * Math.pow(Math.max(ratio, 1 / ratio), 0.35));
            return piersonMoskowitz
                    * enhancement
                    * chop
                    * gain
                    * gain
                    * gaussian(wrapAngle(bearing - direction), width)
                    / width;
        };
    }

    /** Returns a Gaussian that is narrow in both frequency and direction, as waves are after travelling far. */
    static SpectrumShape swell(double wavelength, double direction) {
        double peak = 2 * Math.PI / DeepWater.period(wavelength);
        double spread = Math.toRadians(12);
        return (frequency, bearing) -> frequency > 2 * peak
                ? 0
                : gaussian(frequency / peak - 1, 0.1) * gaussian(wrapAngle(bearing - direction), spread);
    }

    private static double gaussian(double offset, double deviation) {
        return Math.exp(-offset * offset / (2 * deviation * deviation));
    }

    /** Wraps an angle to the range from −π to π. */
    private static double wrapAngle(double angle) {
        return angle - 2 * Math.PI * Math.rint(angle / (2 * Math.PI));
    }
}

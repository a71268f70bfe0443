package spindrift.renderer.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Sunlight scattered by air, haze and ozone over a round Earth, with Bruneton's (2017) coefficients. */
final class Atmosphere {
    private static final double EARTH_RADIUS = 6360e3;
    private static final double THICKNESS = 60e3;
    private static final double RAYLEIGH_SCALE_HEIGHT = 8000;
    private static final double MIE_SCALE_HEIGHT = 1200;

    /** Per metre at sea level, for red, green and blue. Ozone is spread like the air, with its true total. */
    private static final Vector3dc RAYLEIGH = new Vector3d(5.8e-6, 13.6e-6, 33.1e-6);

    private static final Vector3dc OZONE_ABSORPTION = new Vector3d(1.2e-6, 3.5e-6, 0.16e-6);
    private static final double MIE = 8e-6;
    private static final double MIE_ASYMMETRY = 0.76;

    /** Multiple scattering is approximated as this isotropic term of the phase function. */
    private static final double MULTIPLE_SCATTERING = 0.05;

    private static final int STEPS = 12;

    private Atmosphere() {}

    /** Returns the fraction of sunlight that reaches a height, m, given the sine of the sun's elevation there. */
    static Vector3d transmittance(double height, double sunSine, Vector3d dest) {
        double air = opticalLength(height, sunSine, RAYLEIGH_SCALE_HEIGHT);
        double dust = opticalLength(height, sunSine, MIE_SCALE_HEIGHT);
        return attenuation(air, dust, dest);
    }

    /** Returns the radiance from a direction at or above the horizon, for a sun of irradiance 1. */
    static Vector3d radiance(Vector3dc view, Vector3dc sun) {
        double cosine = view.dot(sun);
        double rayleighPhase = 3 / (16 * Math.PI) * (1 + cosine * cosine);
        double g = MIE_ASYMMETRY;
        double miePhase = (1 - g * g) / (4 * Math.PI * Math.pow(1 + g * g - 2 * g * cosine, 1.5));
        double rise = EARTH_RADIUS * view.y();
        double length = Math.sqrt(rise * rise + THICKNESS * (2 * EARTH_RADIUS + THICKNESS)) - rise;

        Vector3d sum = new Vector3d();
        Vector3d sunlight = new Vector3d();
        Vector3d scratch = new Vector3d();
        double airSoFar = 0;
        double dustSoFar = 0;
        for (int step = 0; step < STEPS; step++) {
            // The first steps are short, because the air is dense there.
            double near = length * Math.pow(step / (double) STEPS, 3);
            double far = length * Math.pow((step + 1.0) / STEPS, 3);
            Vector3d position = view.mul((near + far) / 2, scratch).add(0, EARTH_RADIUS, 0);
            double height = position.length() - EARTH_RADIUS;
            double sunSine = position.normalize().dot(sun);
            double air = (far - near) * Math.exp(-height / RAYLEIGH_SCALE_HEIGHT);
            double dust = (far - near) * Math.exp(-height / MIE_SCALE_HEIGHT);

            transmittance(height, sunSine, sunlight);
            Vector3d scattered =
                    RAYLEIGH.mul(air * rayleighPhase, new Vector3d()).add(scratch.set(MIE * dust * miePhase));
            scattered.mul(sunlight);
            // Multiply scattered light comes from the whole sky, which is lit from higher up.
            transmittance(height + RAYLEIGH_SCALE_HEIGHT, sunSine, sunlight).mul(MULTIPLE_SCATTERING * air);
            scattered.fma(sunlight, RAYLEIGH);
            sum.fma(scattered, attenuation(airSoFar + air / 2, dustSoFar + dust / 2, scratch));
            airSoFar += air;
            dustSoFar += dust;
        }
        return sum;
    }

    private static Vector3d attenuation(double air, double dust, Vector3d dest) {
        RAYLEIGH.add(OZONE_ABSORPTION, dest).mul(-air).sub(MIE * dust, MIE * dust, MIE * dust);
        return dest.set(Math.exp(dest.x), Math.exp(dest.y), Math.exp(dest.z));
    }

    /**
     * Returns the metres of sea-level gas on a ray to space, by Schüler's (2012) approximation of Chapman's function.
     */
    private static double opticalLength(double height, double sine, double scaleHeight) {
        double grazing = Math.sqrt(Math.PI / 2 * EARTH_RADIUS / scaleHeight);
        double upwards = grazing / ((grazing - 1) * Math.abs(sine) + 1) * Math.exp(-height / scaleHeight);
        if (sine >= 0) {
            return scaleHeight * upwards;
        }
        double lowest = (EARTH_RADIUS + height) * Math.sqrt(1 - sine * sine) - EARTH_RADIUS;
        return scaleHeight * (2 * grazing * Math.exp(-lowest / scaleHeight) - upwards);
    }
}

package spindrift.renderer.sky;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.sky.Sky;
import spindrift.renderer.gl.Uniforms;
import spindrift.simulation.math.ShaderMath;

/**
 * The moon, the stars and the glow of the night sky. Angles are in degrees. Its light is as a film shows it: blue, and
 * only a few stops darker than day.
 *
 * @param phase from new (0) through full (0.5) to new (1)
 */
record NightSky(double sunHeight, double moonBearing, double moonHeight, double phase, double stars) {
    /** The twilight fades from this height of the sun to {@link #DARK_HEIGHT}. */
    static final double TWILIGHT_HEIGHT = -3;

    /** Here the moon becomes the directional light. Neither it nor the sun gives any light, so nothing jumps. */
    private static final double DARK_HEIGHT = -8;

    private static final double FULL_MOONLIGHT_HEIGHT = -12;

    private static final Vector3dc FULL_MOON = new Vector3d(0.105, 0.135, 0.19);
    private static final Vector3dc ZENITH = new Vector3d(0.004, 0.009, 0.024);
    private static final Vector3dc HORIZON = new Vector3d(0.016, 0.028, 0.054);
    private static final double HORIZON_FALLOFF = 5;
    private static final double MOONLESS_BRIGHTNESS = 0.5;
    private static final double GLOW = 0.16;
    private static final double GLOW_FALLOFF = 9;

    /** The moon's light fades in over this many degrees as it rises. */
    private static final double MOONRISE = 4;

    static NightSky of(Sky sky) {
        return new NightSky(
                sky.get(Sky.SUN_HEIGHT),
                sky.get(Sky.MOON_DIRECTION),
                sky.get(Sky.MOON_HEIGHT),
                sky.get(Sky.MOON_PHASE),
                sky.get(Sky.STARS));
    }

    /** Returns how far the twilight has given way to night, 0 to 1. */
    double darkness() {
        return ShaderMath.smoothstep(TWILIGHT_HEIGHT, DARK_HEIGHT, sunHeight);
    }

    Vector3d toMoon() {
        return ClearLight.direction(moonBearing, moonHeight);
    }

    /** Returns the moonlight, which is 0 until the twilight has gone. */
    Vector3d moonlight() {
        double fadeIn = ShaderMath.smoothstep(DARK_HEIGHT, FULL_MOONLIGHT_HEIGHT, sunHeight);
        return FULL_MOON.mul(fadeIn * moonStrength(), new Vector3d());
    }

    /** Returns the cloudless sky, with its columns turning away from the moon. */
    ClearSkyTable table() {
        Vector3d toMoon = ClearSkyTable.lightDirection(moonHeight);
        Vector3d moonlight = moonlight();
        double brightness = ShaderMath.mix(MOONLESS_BRIGHTNESS, 1, moonStrength());
        return ClearSkyTable.of(view -> ZENITH.lerp(HORIZON, Math.exp(-HORIZON_FALLOFF * view.y()), new Vector3d())
                .mul(brightness)
                .fma(GLOW * Math.exp(GLOW_FALLOFF * (view.dot(toMoon) - 1)), moonlight));
    }

    private double moonStrength() {
        double litFraction = 0.5 - 0.5 * Math.cos(2 * Math.PI * phase);
        return litFraction * ShaderMath.smoothstep(0, MOONRISE, moonHeight);
    }

    /** Sets the numbers of {@code night.glsl}. */
    void applyTo(Uniforms program) {
        program.set("night", darkness());
        program.set("moonDirection", toMoon());
        program.set("moonPhaseAngle", 2 * Math.PI * phase);
        program.set("starBrightness", stars);
    }
}

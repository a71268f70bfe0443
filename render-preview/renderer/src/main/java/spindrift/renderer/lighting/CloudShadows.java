package spindrift.renderer.lighting;

import spindrift.renderer.gl.Uniforms;

/**
 * The shadows of the clouds, as {@code cloud-shadows.glsl} takes them.
 *
 * @param strength the fraction of the sunlight that a cloud hides
 * @param cover the fraction of the sea that is in shadow
 */
public record CloudShadows(double strength, double cover) {
    public static final CloudShadows NONE = new CloudShadows(0, 0);

    /** Returns the macro that leaves the look-up out of a shader when there are no shadows. */
    public String macro() {
        return strength > 0 && cover > 0 ? "CLOUD_SHADOWS" : "NO_CLOUD_SHADOWS";
    }

    public void applyTo(Uniforms program) {
        program.set("cloudShadowStrength", strength);
        program.set("cloudShadowCover", cover);
    }
}

package spindrift.renderer.sky;

import java.util.Arrays;
import java.util.Optional;
import org.joml.Vector3d;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.ToneMapper;
import spindrift.preview.Quality;
import spindrift.renderer.gl.Uniforms;
import spindrift.renderer.lighting.Daylight;
import spindrift.simulation.cache.Memoized;

/** Computes the sky without OpenGL, for an export. */
public final class SkySampler {
    public static final int ATMOSPHERE_COLUMNS = ClearSkyTable.COLUMNS;
    public static final int ATMOSPHERE_ROWS = ClearSkyTable.ROWS;

    private final Memoized<Double, ClearSkyTable> clearSky = new Memoized<>(ClearSkyTable::sunlit);
    private final Optional<PanoramaImage> image;

    public SkySampler(Optional<PanoramaImage> image) {
        this.image = image;
    }

    /** Sets the numbers of the sky's shaders for a preset. Returns the texels of {@code atmosphere.glsl}, unless the sky is an image. */
    @SuppressWarnings("EnumOrdinal") // The shader numbers the tone mappers in their order.
    public Optional<float[]> sample(Preset preset, Uniforms uniforms) {
        Sky sky = preset.get(Preset.SKY);
        SkyInputs inputs = SkyInputs.of(preset, Quality.NORMAL, preset.weather(), image);
        inputs.applyTo(uniforms);
        CloudySkyLight.shadows(inputs).applyTo(uniforms);
        uniforms.set("visibility", Daylight.visibility(preset.weather()));
        uniforms.set("exposure", Math.pow(2, sky.get(Sky.EXPOSURE)));
        uniforms.setInt("toneMapper", packageCode(sky.get(Sky.TONE_MAPPER)));
        uniforms.set("bloom", sky.get(Sky.BLOOM));
        if (image.isPresent()) {
            uniforms.set("panoramaBearing", inputs.imageBearing() / 360);
            applyLight(
                    image.get().daylight(inputs.imageBearing()),
                    image.get().row(image.get().rows() - 1),
                    inputs,
                    uniforms);
            return Optional.empty();
        }
        CloudySkyLight light = new CloudySkyLight(clearSky.get(inputs.litSunHeight()), inputs);
        float[] texels = light.atmosphereTexels();
        light.applyTo(uniforms);
        // The columns are denser towards the sun, so the mean is taken over those from a quarter turn on.
        applyLight(
                light.daylight(),
                Arrays.copyOfRange(texels, 2 * ATMOSPHERE_COLUMNS, 4 * ATMOSPHERE_COLUMNS),
                inputs,
                uniforms);
        return Optional.of(texels);
    }

    /** Returns the number that stands for a tone mapper in a package. */
    private static int packageCode(ToneMapper mapper) {
        return switch (mapper) {
            case STANDARD -> 0;
            case AGX -> 1;
            case ACES -> 2;
            case FILMIC -> 3;
        };
    }

    private static void applyLight(Daylight daylight, float[] horizonTexels, SkyInputs inputs, Uniforms uniforms) {
        daylight.tinted(inputs.sunFactor(), inputs.skyTint()).applyTo(uniforms);
        Vector3d sum = new Vector3d();
        for (int at = 0; at < horizonTexels.length; at += 4) {
            sum.add(horizonTexels[at], horizonTexels[at + 1], horizonTexels[at + 2]);
        }
        uniforms.set(
                "meanHazeColor",
                sum.mul(4 * daylight.adaptation() / horizonTexels.length)
                        .mul(inputs.skyTint())
                        .mul(inputs.hazeTint()));
    }
}

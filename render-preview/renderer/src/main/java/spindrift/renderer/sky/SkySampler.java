package spindrift.renderer.sky;

import java.util.Optional;
import java.util.function.DoubleFunction;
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

    /** The haze's colour is given at this many even angles, from the sun's bearing to the opposite one. */
    private static final int HAZE_BEARINGS = 13;

    private final Memoized<Double, ClearSkyTable> clearSky = new Memoized<>(ClearSkyTable::sunlit);
    private final Optional<PanoramaImage> image;

    public SkySampler(Optional<PanoramaImage> image) {
        this.image = image;
    }

    /** Sets the numbers of the sky's shaders for a preset. Returns the texels of {@code atmosphere.glsl}, unless the sky is an image. */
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
                    angle -> mean(image.get().row(image.get().rows() - 1)),
                    inputs,
                    uniforms);
            return Optional.empty();
        }
        CloudySkyLight light = new CloudySkyLight(clearSky.get(inputs.litSunHeight()), inputs);
        float[] texels = light.atmosphereTexels();
        light.applyTo(uniforms);

        applyLight(light.daylight(), angle -> horizon(texels, angle), inputs, uniforms);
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

    private static void applyLight(
            Daylight daylight, DoubleFunction<Vector3d> horizonAt, SkyInputs inputs, Uniforms uniforms) {
        daylight.tinted(inputs.sunFactor(), inputs.skyTint()).applyTo(uniforms);
        Vector3d mean = new Vector3d();
        for (int i = 0; i < HAZE_BEARINGS; i++) {
            Vector3d haze = horizonAt
                    .apply(Math.PI * i / (HAZE_BEARINGS - 1))
                    .mul(daylight.adaptation())
                    .mul(inputs.skyTint())
                    .mul(inputs.hazeTint());
            uniforms.set("hazeColors[" + i + "]", haze);
            mean.fma(1.0 / HAZE_BEARINGS, haze);
        }
        uniforms.set("meanHazeColor", mean);
    }

    /** Returns the atmosphere's horizon at an angle from the sun's bearing. Its columns go by the sine of half that angle. */
    private static Vector3d horizon(float[] texels, double angle) {
        int column = (int) Math.round((ATMOSPHERE_COLUMNS - 1) * Math.sin(angle / 2));
        return new Vector3d(texels[4 * column], texels[4 * column + 1], texels[4 * column + 2]);
    }

    private static Vector3d mean(float[] texels) {
        Vector3d sum = new Vector3d();
        for (int at = 0; at < texels.length; at += 4) {
            sum.add(texels[at], texels[at + 1], texels[at + 2]);
        }
        return sum.mul(4.0 / texels.length);
    }
}

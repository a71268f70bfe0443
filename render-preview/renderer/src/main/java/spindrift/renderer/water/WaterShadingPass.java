package spindrift.renderer.water;

import java.util.Map;
import spindrift.presets.Preset;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Range;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Water;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;
import spindrift.simulation.math.ShaderMath;

/** Shades the pixels in which {@link WaterGeometryPass} found water. */
public final class WaterShadingPass implements GlObject {
    /** The wind starts to draw foam out into streaks just under force 7, and does its most in a strong gale. */
    private static final Range STREAKING_FORCES = new Range(6, 9);

    private static final double MAX_STREAKING = 0.6;

    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants shaders = resources.add(new ShaderVariants("gl/full-screen.vert", "water/water.frag"));
    private final RampTexture ramps = resources.add(new RampTexture());
    private final Texture foamMaps =
            resources.add(new Texture(Texture.Format.RGBA8, Texture.Sampling.REPEAT_MIPMAPPED, 1, 1));
    private final UploadOnChange<FoamTexture> foamUpload = new UploadOnChange<>(maps -> {
        foamMaps.resize(maps.size(), maps.size());
        foamMaps.upload(maps.texels());
    });

    /** Takes what {@code gbuffer.frag} wrote, and the mirror image of ships and land. */
    public void draw(FrameContext frame, FoamTexture foam, Texture hits, Texture reflection) {
        foamUpload.set(foam);
        Map<StencilId, String> levels = frame.world().assets().coast().isPresent()
                ? Map.of(StencilId.CLEAR_WATER, "CLEAR_WATER", StencilId.OPAQUE_WATER, "OPAQUE_WATER")
                : Map.of(StencilId.OPAQUE_WATER, "OPEN_SEA");
        String zones = frame.world().sea().zones().discs().isEmpty() ? "NO_ZONES" : "ZONES";
        String rain = frame.weather().get(WeatherKey.RAIN) > 0 ? "RAIN" : "DRY";
        levels.forEach((stencilId, macro) -> {
            ShaderProgram program = frame.applyTo(shaders.use(
                    macro, zones, rain, frame.settings().displayMode().macro()));
            ramps.applyTo(program, frame.world().preset().get(Preset.RAMPS));
            program.set("hits", hits);
            program.set("mirror", reflection);
            applyFoam(program, frame);
            applyLayers(program, frame);
            stencilId.shade(screen);
        });
    }

    private void applyFoam(ShaderProgram program, FrameContext frame) {
        double force = frame.world().preset().get(Preset.FORCE);
        program.set("foamMaps", foamMaps);
        double size = frame.water().get(Water.FOAM_MAPS).get(FoamMaps.SIZE);
        program.set("foamSize", size);
        program.set("foamOctaves", Math.log(foamMaps.width() / size) / Math.log(2));
        program.set("streaking", MAX_STREAKING * ShaderMath.saturate(STREAKING_FORCES.inverseLerp(force)));
        program.set("meanFoam", frame.world().sea().whitecapCover());
    }

    private static void applyLayers(ShaderProgram program, FrameContext frame) {
        for (Layer layer : Layer.values()) {
            program.set(EnumType.id(layer) + "On", frame.shows(layer) ? 1 : 0);
        }
        Water water = frame.water();
        program.set("diffuseStrength", water.get(Water.DIFFUSE));
        program.set("glitterStrength", water.get(Water.GLITTER));
        program.set("detailStrength", frame.shows(Layer.NORMAL) ? water.get(Water.DETAIL) : 0);
        program.set("reflectionStrength", water.get(Water.REFLECTION));
        program.set("refractionStrength", water.get(Water.REFRACTION));
        program.set("glowStrength", water.get(Water.GLOW));
        program.set("rain", frame.weather().get(WeatherKey.RAIN));
    }

    @Override
    public void close() {
        resources.close();
    }
}

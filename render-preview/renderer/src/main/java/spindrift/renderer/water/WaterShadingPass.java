package spindrift.renderer.water;

import java.util.Map;
import java.util.Optional;
import spindrift.presets.coast.Coast;
import spindrift.presets.sky.WeatherKey;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;

/** Shades the pixels in which {@link WaterGeometryPass} found water. */
public final class WaterShadingPass implements GlObject {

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

    /** Takes the G-buffer that {@code gbuffer.frag} wrote, and the planar reflection of ships and land. */
    public void draw(FrameContext frame, Optional<Coast> coast, FoamTexture foam, Texture gBuffer, Texture reflection) {
        Map<StencilId, String> macrosByLod = frame.world().assets().coast().isPresent()
                ? Map.of(StencilId.CLEAR_WATER, "CLEAR_WATER", StencilId.OPAQUE_WATER, "OPAQUE_WATER")
                : Map.of(StencilId.OPAQUE_WATER, "OPEN_SEA");
        String zones = frame.world().sea().zones().discs().isEmpty() ? "NO_ZONES" : "ZONES";
        String rain = frame.weather().get(WeatherKey.RAIN) > 0 ? "RAIN" : "DRY";
        macrosByLod.forEach((stencilId, macro) -> {
            ShaderProgram program = frame.applyTo(shaders.use(
                    macro,
                    zones,
                    rain,
                    frame.skyProbesMacro(),
                    frame.lighting().cloudShadows().macro(),
                    frame.isFastFrame() ? "FAST_FRAME" : "FULL_FRAME",
                    frame.settings().displayMode().macro()));
            applyTo(program, frame, coast, foam, gBuffer, reflection);
            stencilId.shade(screen);
        });
    }

    /** Sets the uniforms of {@code gather-inputs.glsl} that the frame does not share. */
    public void applyTo(
            ShaderProgram program,
            FrameContext frame,
            Optional<Coast> coast,
            FoamTexture foam,
            Texture gBuffer,
            Texture reflection) {
        foamUpload.set(foam);
        ramps.applyTo(program, frame.looks().allRamps());
        program.set("gBuffer", gBuffer);
        program.set("planarReflection", reflection);
        program.set("foamMaps", foamMaps);
        new WaterUniforms(frame.world().preset(), frame.weather(), coast, foam.size()).applyTo(program);
    }

    @Override
    public void close() {
        resources.close();
    }
}

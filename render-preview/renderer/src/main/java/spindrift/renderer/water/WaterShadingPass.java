package spindrift.renderer.water;

import java.util.Map;
import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Shallows;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Range;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.track.TrackInterpolation;
import spindrift.presets.water.FoamMaps;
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
    /** Foam starts to form streaks just under force 7, and the effect is strongest in a strong gale. */
    private static final Range STREAKING_FORCES = new Range(6, 9);

    private static final double MAX_STREAK_FRACTION = 0.6;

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
        foamUpload.set(foam);
        Map<StencilId, String> macrosByLod = frame.world().assets().coast().isPresent()
                ? Map.of(StencilId.CLEAR_WATER, "CLEAR_WATER", StencilId.OPAQUE_WATER, "OPAQUE_WATER")
                : Map.of(StencilId.OPAQUE_WATER, "OPEN_SEA");
        String zones = frame.world().sea().zones().discs().isEmpty() ? "NO_ZONES" : "ZONES";
        String rain = frame.weather().get(WeatherKey.RAIN) > 0 ? "RAIN" : "DRY";
        macrosByLod.forEach((stencilId, macro) -> {
            ShaderProgram program = frame.applyTo(shaders.use(
                    macro, zones, rain, frame.settings().displayMode().macro()));
            ramps.applyTo(program, frame.looks().allRamps());
            program.set("gBuffer", gBuffer);
            program.set("planarReflection", reflection);
            applyFoam(program, frame);
            program.set("rain", frame.weather().get(WeatherKey.RAIN));
            applyCoast(program, coast, frame.world().preset().get(Preset.FORCE));
            stencilId.shade(screen);
        });
    }

    private void applyFoam(ShaderProgram program, FrameContext frame) {
        double force = frame.world().preset().get(Preset.FORCE);
        program.set("foamMaps", foamMaps);
        double size = frame.water().get(Water.FOAM_MAPS).get(FoamMaps.SIZE);
        program.set("foamMapSize", size);
        program.set("foamLogTexelsPerMetre", Math.log(foamMaps.width() / size) / Math.log(2));
        program.set("streakFraction", MAX_STREAK_FRACTION * ShaderMath.saturate(STREAKING_FORCES.inverseLerp(force)));
        program.set("meanFoamDensity", frame.world().sea().whitecapCover());
    }

    private static void applyCoast(ShaderProgram program, Optional<Coast> coast, double force) {
        if (coast.isEmpty()) {
            program.allowUnset("deepDepth", "deepDistance", "lodDistance", "surfAmount");
            return;
        }
        Shallows shallows = coast.get().get(Coast.SHALLOWS);
        program.set("deepDepth", shallows.get(Shallows.DEPTH));
        program.set("deepDistance", shallows.get(Shallows.DISTANCE));
        program.set("lodDistance", shallows.get(Shallows.LOD_DISTANCE));
        program.set(
                "surfAmount",
                coast.get()
                        .get(Coast.SURF)
                        .withTracksSampled(new TrackInterpolation(force))
                        .get(Surf.AMOUNT));
    }

    @Override
    public void close() {
        resources.close();
    }
}

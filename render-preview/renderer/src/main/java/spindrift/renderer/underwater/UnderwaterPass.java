package spindrift.renderer.underwater;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.List;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Underwater;
import spindrift.presets.water.Water;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.frame.UniformSource;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.water.WaterGeometryPass;

/**
 * Shades every pixel whose part of the lens is under water, and then draws the meniscus. It runs last and replaces those
 * pixels, so nothing that is in the air shows through. The scene must be in linear HDR.
 */
public final class UnderwaterPass implements GlObject {
    private static final List<StencilId> IN_OPEN_SEA =
            List.of(StencilId.BACKGROUND, StencilId.OPAQUE_WATER, StencilId.SHIP);

    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants shaders =
            resources.add(new ShaderVariants("gl/full-screen.vert", "underwater/underwater.frag"));
    private final ShaderVariants meniscus =
            resources.add(new ShaderVariants("gl/full-screen.vert", "underwater/meniscus.frag"));
    private final WaterlineMap waterline = resources.add(new WaterlineMap());
    private final Texture colorCopy = resources.add(new Texture(Texture.Format.RGBA16F, Texture.Sampling.CLAMP, 1, 1));
    private final Texture shipDepth =
            resources.add(new Texture(Texture.Format.DEPTH_VALUES, Texture.Sampling.NEAREST, 1, 1));

    /** Copies the scene while it has only the ships in it, unless the camera is clear of the water. */
    public void copyShips(FrameContext frame) {
        if (Submersion.of(frame) != Submersion.NONE) {
            FrameSettings settings = frame.settings();
            colorCopy.copyRenderTarget(settings.width(), settings.height());
            shipDepth.copyRenderTarget(settings.width(), settings.height());
        }
    }

    /** {@code waterInputs} sets the uniforms of the water's own shader, whose waves, foam and ramps this reads. */
    public void draw(FrameContext frame, FrameBuffer scene, WaterGeometryPass water, UniformSource waterInputs) {
        boolean crossesLens = Submersion.of(frame) == Submersion.PARTIAL;
        if (crossesLens) {
            waterline.draw(frame, water);
        }
        scene.bind(frame.settings().width(), frame.settings().height());
        boolean hasCoast = frame.world().assets().coast().isPresent();
        for (StencilId subject : hasCoast ? List.of(StencilId.values()) : IN_OPEN_SEA) {
            ShaderProgram program = frame.applyTo(shaders.use(
                    subjectMacro(subject),
                    hasCoast ? "CLEAR_WATER" : "OPEN_SEA",
                    frame.world().sea().zones().discs().isEmpty() ? "NO_ZONES" : "ZONES",
                    frame.weather().get(WeatherKey.RAIN) > 0 ? "RAIN" : "DRY",
                    frame.isFastFrame() ? "FAST_FRAME" : "FULL_FRAME"));
            waterInputs.applyTo(program);
            applyTo(program, frame);
            program.set("crossesLens", crossesLens);
            subject.shade(screen);
        }
        if (crossesLens) {
            drawMeniscus(frame);
        }
    }

    private static String subjectMacro(StencilId subject) {
        return switch (subject) {
            case BACKGROUND -> "NOTHING_IN_VIEW";
            case CLEAR_WATER, OPAQUE_WATER -> "SURFACE_IN_VIEW";
            case LAND -> "BED_IN_VIEW";
            case SHIP -> "HULL_IN_VIEW";
        };
    }

    private void applyTo(ShaderProgram program, FrameContext frame) {
        Underwater settings = frame.water().get(Water.UNDERWATER);
        waterline.applyTo(program, frame.projection());
        program.set("waterLevel", frame.projection().cameraPose().waterLevel().orElseThrow());
        program.set("underwaterVisibility", settings.get(Underwater.VISIBILITY));
        program.set("shaftStrength", settings.get(Underwater.SHAFTS));
        program.set(
                "shaftOffset",
                (frame.settings().sample() + 0.5) / frame.settings().samples());
        program.set("shipColor", colorCopy);
        program.set("shipDepth", shipDepth);
    }

    private void drawMeniscus(FrameContext frame) {
        colorCopy.copyRenderTarget(frame.settings().width(), frame.settings().height());
        ShaderProgram program = frame.applyTo(meniscus.use());
        waterline.applyTo(program, frame.projection());
        program.set("scene", colorCopy);
        program.set("meniscusScale", frame.water().get(Water.UNDERWATER).get(Underwater.MENISCUS));
        glDisable(GL_DEPTH_TEST);
        screen.draw();
        glEnable(GL_DEPTH_TEST);
    }

    @Override
    public void close() {
        resources.close();
    }
}

package spindrift.renderer.effects;

import static org.lwjgl.opengl.GL33C.glViewport;

import spindrift.presets.Beaufort;
import spindrift.presets.form.Range;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Water;
import spindrift.preview.Quality;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.simulation.math.ShaderMath;

/** Draws the spray that a gale blows off breaking crests. It keeps no state. */
public final class SpindriftPass implements GlObject {
    /** Spindrift starts as the metered wind becomes a gale, and fills the air in a hurricane. */
    private static final Range SPRAY_FORCES = new Range(7.5, 12);

    /** The fraction of the sprites that a fast frame draws at a strength of 1. */
    private static final double FAST_FRAME_SPRITES = 0.7;

    private static final double DRAFT_SPRITES = 0.25;

    private final GlResources resources = new GlResources();
    private final ShaderVariants spriteShader =
            resources.add(new ShaderVariants("effects/spindrift.vert", "effects/spindrift.frag"));
    private final ShaderVariants positionShader =
            resources.add(new ShaderVariants("gl/full-screen.vert", "effects/spindrift-positions.frag"));
    private final RandomSprites sprites = resources.add(new RandomSprites());
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final FrameBuffer positions =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA32F, Texture.Sampling.NEAREST));
    private final Texture randoms = resources.add(RandomSprites.createRandomTexture());

    /** Looks up the breaking crests once for each sprite, which is far quicker than once for each of its corners. */
    public void computePositions(FrameContext frame) {
        if (strength(frame) > 0) {
            int columns = RandomSprites.COLUMNS;
            positions.bind(columns, RandomSprites.ROWS);
            glViewport(0, 0, columns, (spriteCount(frame) + columns - 1) / columns);
            ShaderProgram program = frame.applyTo(positionShader.use(frame.seaMacro()));
            program.set("sprayStrength", strength(frame) * RandomSprites.COUNT / spriteCount(frame));
            program.set("spriteRandoms", randoms);

            screen.draw();
        }
    }

    public void draw(FrameContext frame) {
        if (strength(frame) > 0) {
            frame.applyTo(spriteShader.use()).set("spritePositions", positions.texture());
            sprites.draw(spriteCount(frame));
        }
    }

    /** Returns the factor on the spindrift at a wind speed in m/s, 0 to 1. */
    public static double strengthInWind(double windSpeed) {
        return Math.sqrt(ShaderMath.saturate(SPRAY_FORCES.inverseLerp(Beaufort.force(windSpeed))));
    }

    private static double strength(FrameContext frame) {
        return frame.shows(Layer.FOAM)
                ? strengthInWind(frame.world().wind().speed()) * frame.water().get(Water.SPRAY)
                : 0;
    }

    /** In a fast frame, thin spindrift is fewer sprites and not fainter ones. */
    private static int spriteCount(FrameContext frame) {
        double atFullStrength = frame.world().quality() == Quality.DRAFT ? DRAFT_SPRITES : FAST_FRAME_SPRITES;
        double fraction = frame.isFastFrame() ? Math.min(1, atFullStrength * strength(frame)) : 1;
        return (int) Math.ceil(RandomSprites.COUNT * fraction);
    }

    @Override
    public void close() {
        resources.close();
    }
}

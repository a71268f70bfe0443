package spindrift.renderer.effects;

import spindrift.presets.water.Layer;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderVariants;

/** Draws the spray of breakers, and of waves that burst on cliffs. It keeps no state. */
public final class SurfSprayPass implements GlObject {
    private static final int FAST_FRAME_SPRITES = RandomSprites.COUNT / 2;

    private final GlResources resources = new GlResources();
    private final ShaderVariants shader =
            resources.add(new ShaderVariants("effects/surf-spray.vert", "effects/surf-spray.frag"));
    private final RandomSprites sprites = resources.add(new RandomSprites());

    public void draw(FrameContext frame) {
        if (frame.world().assets().coast().isPresent() && frame.shows(Layer.FOAM)) {
            frame.applyTo(shader.use());
            sprites.draw(frame.isFastFrame() ? FAST_FRAME_SPRITES : RandomSprites.COUNT);
        }
    }

    @Override
    public void close() {
        resources.close();
    }
}

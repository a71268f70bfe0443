package spindrift.renderer.effects;

import spindrift.presets.sky.WeatherKey;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderVariants;

/** Draws falling rain. It keeps no state: where a drop is follows from its random numbers and the time. */
public final class RainPass implements GlObject {
    private final GlResources resources = new GlResources();
    private final ShaderVariants shader = resources.add(new ShaderVariants("effects/rain.vert", "effects/rain.frag"));
    private final RandomSprites sprites = resources.add(new RandomSprites());

    public void draw(FrameContext frame) {
        int drops = (int) (RandomSprites.COUNT * Math.pow(frame.weather().get(WeatherKey.RAIN), 2));
        if (drops > 0) {
            frame.applyTo(shader.use());
            sprites.draw(drops);
        }
    }

    @Override
    public void close() {
        resources.close();
    }
}

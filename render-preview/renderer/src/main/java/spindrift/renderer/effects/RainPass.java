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

    /** Returns the fraction of the {@link RandomSprites} that are drawn. */
    public static double dropFraction(WeatherKey weather) {
        return Math.pow(weather.get(WeatherKey.RAIN), 2);
    }

    public void draw(FrameContext frame) {
        int drops = (int) (RandomSprites.COUNT * dropFraction(frame.weather()));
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

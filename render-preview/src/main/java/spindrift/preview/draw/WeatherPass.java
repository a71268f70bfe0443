package spindrift.preview.draw;

import java.nio.FloatBuffer;
import java.util.List;
import spindrift.presets.Beaufort;
import spindrift.presets.Layer;
import spindrift.presets.Water;
import spindrift.presets.WeatherKey;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Span;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Variants;
import spindrift.preview.noise.Hash;

/** Draws what the wind carries: spindrift off the breaking crests, and rain. Neither keeps any state. */
final class WeatherPass implements GlObject {
    private static final int SPRITES = 6000;

    /** Spindrift starts as the metered wind becomes a gale, and fills the air in a hurricane. */
    private static final Span SPRAY_FORCES = new Span(7.5, 12);

    private final Owner owner = new Owner();
    private final Variants spray = owner.own(new Variants("spindrift.vert", "spindrift.frag"));
    private final Variants rain = owner.own(new Variants("rain.vert", "rain.frag"));
    private final Geometry sprites = owner.own(sprites());

    void draw(Scene scene) {
        double force = Beaufort.force(scene.world().fleet().air().field().speed());
        double gale = Quantity.FRACTION.limits().clamp(SPRAY_FORCES.fractionOf(force));
        double strength =
                scene.shows(Layer.FOAM) ? Math.sqrt(gale) * scene.water().get(Water.SPRAY) : 0;
        if (strength > 0) {
            scene.applyTo(spray.use(scene.seaMacro())).set("strength", strength);
            Veil.draw(() -> sprites.drawTriangles(6 * SPRITES));
        }
        int drops = (int) (SPRITES * Math.pow(scene.weather().get(WeatherKey.RAIN), 2));
        if (drops > 0) {
            scene.applyTo(rain.use());
            Veil.draw(() -> sprites.drawTriangles(6 * drops));
        }
    }

    /** Each vertex is its sprite's four random numbers, and its corner at ±1. */
    private static Geometry sprites() {
        FloatBuffer vertices = FloatBuffer.allocate(SPRITES * 4 * 6);

        for (int sprite = 0; sprite < SPRITES; sprite++) {
            for (int corner = 0; corner < 4; corner++) {
                for (int number = 0; number < 4; number++) {
                    vertices.put((float) Hash.unit(71, sprite, number));
                }
                vertices.put(2 * (corner & 1) - 1).put((corner & 2) - 1);
            }
        }
        return Geometry.of(List.of(4, 2), vertices.array(), Geometry.quadIndices(SPRITES));
    }

    @Override
    public void close() {
        owner.close();
    }
}

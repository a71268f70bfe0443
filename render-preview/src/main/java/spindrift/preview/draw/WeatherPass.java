package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.FloatBuffer;
import java.util.List;
import spindrift.presets.Beaufort;
import spindrift.presets.form.Span;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Water;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Variants;
import spindrift.preview.noise.Hash;
import spindrift.preview.noise.Smooth;

/** Draws what the wind carries: spindrift off the breaking crests, and rain. Neither keeps any state. */
final class WeatherPass implements GlObject {
    private static final int COLUMNS = 80;
    private static final int ROWS = 75;
    private static final int SPRITES = COLUMNS * ROWS;

    /** Spindrift starts as the metered wind becomes a gale, and fills the air in a hurricane. */
    private static final Span SPRAY_FORCES = new Span(7.5, 12);

    private final Owner owner = new Owner();
    private final Variants spray = owner.own(new Variants("spindrift.vert", "spindrift.frag"));
    private final Variants rain = owner.own(new Variants("rain.vert", "rain.frag"));
    private final Geometry sprites = owner.own(sprites());

    private final Screen screen = owner.own(new Screen());
    private final Variants finder = owner.own(new Variants("screen.vert", "spindrift-puffs.frag"));
    private final Target puffs = owner.own(Target.flat(Texture.Format.FLOATS, Texture.Use.EXACT));
    private final Texture randoms = owner.own(randoms());

    /** Finds the breaking crests once for each puff, which is far quicker than for each of its corners. */
    void prepare(Scene scene) {
        if (strength(scene) > 0) {
            puffs.drawInto(COLUMNS, ROWS);
            glViewport(0, 0, COLUMNS, (puffCount(scene) + COLUMNS - 1) / COLUMNS);
            Program program = scene.applyTo(finder.use(scene.seaMacro()));
            program.set("strength", strength(scene) * SPRITES / puffCount(scene));
            program.set("randoms", randoms);
            screen.draw();
        }
    }

    private static double strength(Scene scene) {
        double force = Beaufort.force(scene.world().fleet().air().field().speed());
        double gale = Smooth.saturate(SPRAY_FORCES.fractionOf(force));
        return scene.shows(Layer.FOAM) ? Math.sqrt(gale) * scene.water().get(Water.SPRAY) : 0;
    }

    /** In a moving picture, thin spindrift is fewer puffs and not fainter ones. */
    private static int puffCount(Scene scene) {
        return scene.hurried() ? (int) Math.ceil(SPRITES * Math.min(1, 0.7 * strength(scene))) : SPRITES;
    }

    private static Texture randoms() {
        Texture texture = new Texture(Texture.Format.FLOATS, Texture.Use.EXACT, COLUMNS, ROWS);
        float[] numbers = new float[4 * SPRITES];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = random(i / 4, i % 4);
        }
        texture.upload(numbers);
        return texture;
    }

    private static float random(int sprite, int number) {
        return (float) Hash.unit(71, sprite, number);
    }

    void draw(Scene scene) {
        if (strength(scene) > 0) {
            scene.applyTo(spray.use()).set("puffs", puffs.texture());
            Veil.draw(() -> sprites.drawTriangles(6 * puffCount(scene)));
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
                    vertices.put(random(sprite, number));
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

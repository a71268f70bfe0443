package spindrift.renderer.effects;

import java.nio.FloatBuffer;
import java.util.List;
import spindrift.renderer.gl.AlphaBlend;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.VertexArray;
import spindrift.simulation.math.Hash;

/** A fixed set of sprites, each with four random numbers from which a vertex shader computes its position. */
public final class RandomSprites implements GlObject {
    /** The size of a texture with a texel for each sprite. */
    static final int COLUMNS = 80;

    static final int ROWS = 75;
    static final int COUNT = COLUMNS * ROWS;

    private static final int RANDOM_NUMBERS = 4;
    private static final int CORNERS = 4;
    private static final int SEED = 71;

    private final VertexArray quads = createQuads();

    /** Draws the first {@code count} sprites with the current program, blended over the picture. */
    void draw(int count) {
        AlphaBlend.draw(() -> quads.drawTriangles(6 * count));
    }

    /** Returns a texture with each sprite's random numbers in one texel. */
    static Texture createRandomTexture() {
        Texture texture = new Texture(Texture.Format.RGBA32F, Texture.Sampling.NEAREST, COLUMNS, ROWS);
        texture.upload(randomNumbers());
        return texture;
    }

    /** Returns the four numbers of each sprite. */
    public static float[] randomNumbers() {
        float[] numbers = new float[RANDOM_NUMBERS * COUNT];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = random(i / RANDOM_NUMBERS, i % RANDOM_NUMBERS);
        }
        return numbers;
    }

    /** Each vertex is its sprite's random numbers, and its corner at ±1. */
    private static VertexArray createQuads() {
        FloatBuffer vertices = FloatBuffer.allocate(COUNT * CORNERS * (RANDOM_NUMBERS + 2));
        for (int sprite = 0; sprite < COUNT; sprite++) {
            for (int corner = 0; corner < CORNERS; corner++) {
                for (int number = 0; number < RANDOM_NUMBERS; number++) {
                    vertices.put(random(sprite, number));
                }
                vertices.put(2 * (corner & 1) - 1).put((corner & 2) - 1);
            }
        }
        return VertexArray.of(List.of(RANDOM_NUMBERS, 2), vertices.array(), VertexArray.quadIndices(COUNT));
    }

    private static float random(int sprite, int number) {
        return (float) Hash.unit(SEED, sprite, number);
    }

    @Override
    public void close() {
        quads.close();
    }
}

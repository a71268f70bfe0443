package spindrift.renderer.gl;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Four-cornered sprites that are listed afresh for every frame. A vertex is its sprite's numbers, and its corner at ±1. */
public final class SpriteBatch implements GlObject {
    private final VertexArray geometry;
    private final int floats;
    private float[] vertices = {};
    private int count;
    private int indexed;

    /** Takes the number of floats in each attribute of a sprite. The corner is one more attribute after them. */
    public SpriteBatch(List<Integer> layout) {
        List<Integer> withCorner = Stream.concat(layout.stream(), Stream.of(2)).toList();
        geometry = new VertexArray(withCorner);
        floats = withCorner.stream().mapToInt(Integer::intValue).sum();
    }

    public void add(double... numbers) {
        int at = 4 * floats * count++;
        if (at == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * count * 4 * floats);
        }
        for (int corner = 0; corner < 4; corner++) {
            for (double number : numbers) {
                vertices[at++] = (float) number;
            }
            vertices[at++] = 2 * (corner & 1) - 1;
            vertices[at++] = (corner & 2) - 1;
        }
    }

    /** Draws those that have been added, and forgets them. */
    public void flush() {
        if (count > 0) {
            geometry.setVertices(vertices);
            if (indexed < count) {
                indexed = 2 * count;
                geometry.setIndices(VertexArray.quadIndices(indexed));
            }
            geometry.drawTriangles(6 * count);
            count = 0;
        }
    }

    @Override
    public void close() {
        geometry.close();
    }
}

package spindrift.renderer.gl;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Quads that are rebuilt for every frame. A vertex is its sprite's attributes, and its corner at ±1. */
public final class SpriteBatch implements GlObject {
    private final VertexArray geometry;
    private final int floatsPerVertex;
    private float[] vertices = {};
    private int count;
    private int indexedSprites;

    /** Takes the number of floats in each attribute of a sprite. The corner is one more attribute after them. */
    public SpriteBatch(List<Integer> layout) {
        List<Integer> withCorner = Stream.concat(layout.stream(), Stream.of(2)).toList();
        geometry = new VertexArray(withCorner);
        floatsPerVertex = withCorner.stream().mapToInt(Integer::intValue).sum();
    }

    public void add(double... attributes) {
        int at = 4 * floatsPerVertex * count++;
        if (at == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * count * 4 * floatsPerVertex);
        }
        for (int corner = 0; corner < 4; corner++) {
            for (double value : attributes) {
                vertices[at++] = (float) value;
            }
            vertices[at++] = 2 * (corner & 1) - 1;
            vertices[at++] = (corner & 2) - 1;
        }
    }

    /** Draws the sprites that have been added, and clears the batch. */
    public void flush() {
        if (count > 0) {
            geometry.setVertices(vertices);
            if (indexedSprites < count) {
                indexedSprites = 2 * count;
                geometry.setIndices(VertexArray.quadIndices(indexedSprites));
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

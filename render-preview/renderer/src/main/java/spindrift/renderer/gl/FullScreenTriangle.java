package spindrift.renderer.gl;

import java.util.List;

/** One triangle that covers the whole target, for {@code full-screen.vert}. */
public final class FullScreenTriangle implements GlObject {
    private final VertexArray triangle =
            VertexArray.of(List.of(2), new float[] {-1, -1, 3, -1, -1, 3}, new int[] {0, 1, 2});

    public void draw() {
        triangle.drawTriangles(3);
    }

    @Override
    public void close() {
        triangle.close();
    }
}

package spindrift.preview.draw;

import java.util.List;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;

/** One triangle that covers the whole target, for {@code screen.vert}. */
final class Screen implements GlObject {
    private final Geometry triangle = Geometry.of(List.of(2), new float[] {-1, -1, 3, -1, -1, 3}, new int[] {0, 1, 2});

    void draw() {
        triangle.drawTriangles(3);
    }

    @Override
    public void close() {
        triangle.close();
    }
}

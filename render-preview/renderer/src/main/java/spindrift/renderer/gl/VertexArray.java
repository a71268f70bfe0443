package spindrift.renderer.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** Vertices of floats, and the indices that join them. */
public final class VertexArray implements GlObject {
    private final int array = glGenVertexArrays();
    private final int vertices = glGenBuffers();
    private final int indices = glGenBuffers();
    private final int instances = glGenBuffers();
    private final int attributes;

    /** Takes the number of floats in each attribute, from location 0 up. */
    public VertexArray(List<Integer> layout) {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertices);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
        attributes = layout.size();
        setAttributes(layout, 0, 0);
    }

    /** Adds attributes that advance once for each instance. */
    public VertexArray withInstances(List<Integer> layout) {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, instances);
        setAttributes(layout, attributes, 1);
        return this;
    }

    private static void setAttributes(List<Integer> layout, int firstLocation, int divisor) {
        int stride = layout.stream().mapToInt(floats -> floats * Float.BYTES).sum();
        long offset = 0;
        for (int i = 0; i < layout.size(); i++) {
            glEnableVertexAttribArray(firstLocation + i);
            glVertexAttribPointer(firstLocation + i, layout.get(i), GL_FLOAT, false, stride, offset);
            glVertexAttribDivisor(firstLocation + i, divisor);
            offset += (long) layout.get(i) * Float.BYTES;
        }
    }

    public static VertexArray of(List<Integer> layout, float[] vertices, int[] indices) {
        VertexArray geometry = new VertexArray(layout);
        geometry.setVertices(vertices);
        geometry.setIndices(indices);
        return geometry;
    }

    /** Returns the triangles of a grid of vertices, row by row. */
    public static int[] gridIndices(int columns, int rows) {
        IntBuffer triangles = IntBuffer.allocate((rows - 1) * (columns - 1) * 6);
        for (int row = 0; row < rows - 1; row++) {
            for (int corner = row * columns; corner < (row + 1) * columns - 1; corner++) {
                triangles.put(corner).put(corner + 1).put(corner + columns);
                triangles.put(corner + 1).put(corner + columns + 1).put(corner + columns);
            }
        }
        return triangles.array();
    }

    /** Returns the triangles of separate quads, each a grid of two by two. */
    public static int[] quadIndices(int quads) {
        int[] one = gridIndices(2, 2);
        return IntStream.range(0, 6 * quads).map(i -> 4 * (i / 6) + one[i % 6]).toArray();
    }

    public void setVertices(float[] floats) {
        glBindBuffer(GL_ARRAY_BUFFER, vertices);
        glBufferData(GL_ARRAY_BUFFER, floats, GL_DYNAMIC_DRAW);
    }

    public void setIndices(int[] values) {
        glBindVertexArray(array);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, values, GL_STATIC_DRAW);
    }

    /** Draws the triangles of the first {@code count} indices. */
    public void drawTriangles(int count) {
        drawTriangles(0, count);
    }

    public void drawTriangles(int first, int count) {
        bindForDrawing();
        glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, (long) first * Integer.BYTES);
    }

    /** Draws the triangles of the first {@code count} indices once for each instance. */
    public void drawInstances(int count, float[] floats, int instanceCount) {
        bindForDrawing();
        glBindBuffer(GL_ARRAY_BUFFER, instances);
        glBufferData(GL_ARRAY_BUFFER, floats, GL_DYNAMIC_DRAW);
        glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, 0, instanceCount);
    }

    public void drawLines(int count) {
        bindForDrawing();
        glDrawElements(GL_LINES, count, GL_UNSIGNED_INT, 0);
    }

    private void bindForDrawing() {
        ShaderProgram.checkUniformsAreSet();
        glBindVertexArray(array);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(vertices);
        glDeleteBuffers(indices);
        glDeleteBuffers(instances);
    }
}

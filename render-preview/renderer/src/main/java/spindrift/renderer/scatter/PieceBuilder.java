package spindrift.renderer.scatter;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.MeshMaterial;

/** Collects the surfaces and the capsules of a built-in piece. */
final class PieceBuilder {
    private final Vector3dc grain;
    private final List<Vector3d> positions = new ArrayList<>();
    private final List<Vector3dc> colors = new ArrayList<>();
    private final IntStream.Builder triangles = IntStream.builder();
    private final List<PieceShape.Capsule> capsules = new ArrayList<>();

    /** Gives the position of each vertex of a grid. */
    @FunctionalInterface
    interface Grid {
        Vector3d at(int column, int row);
    }

    /** {@code grain} is how many tiles of noise fit in a length of 1, along each axis. */
    PieceBuilder(Vector3dc grain) {
        this.grain = grain;
    }

    /** Adds a grid of vertices whose last column is joined to its first. */
    void tube(int columns, int rows, Grid grid, IntFunction<Vector3dc> rowColor) {
        add(columns, rows, columns, grid, rowColor);
    }

    /** Adds a strip that is two vertices wide. */
    void ribbon(int rows, Grid grid, IntFunction<Vector3dc> rowColor) {
        add(2, rows, 1, grid, rowColor);
    }

    void capsule(Vector3dc from, Vector3dc to, double radius) {
        capsules.add(new PieceShape.Capsule(from, to, radius));
    }

    private void add(int columns, int rows, int quadsPerRow, Grid grid, IntFunction<Vector3dc> rowColor) {
        for (int row = 0; row < rows; row++) {
            int first = positions.size();
            for (int column = 0; column < columns; column++) {
                positions.add(grid.at(column, row));
                colors.add(rowColor.apply(row));
            }
            for (int column = 0; row > 0 && column < quadsPerRow; column++) {
                int left = first + column;
                int right = first + (column + 1) % columns;
                triangles.add(left - columns).add(right - columns).add(right);
                triangles.add(left - columns).add(right).add(left);
            }
        }
    }

    /** It can be called only once. {@code bedding} is as in {@link PieceShape}. */
    PieceShape build(double bedding) {
        int[] indices = triangles.build().toArray();
        List<Vector3d> normals = normals(indices);
        FloatBuffer vertices = FloatBuffer.allocate(ScatterMesh.STRIDE * positions.size());
        for (int i = 0; i < positions.size(); i++) {
            Vector3dc position = positions.get(i);
            Vector3dc inGrain = position.mul(grain, new Vector3d());
            for (Vector3dc attribute : List.of(position, normals.get(i), colors.get(i), inGrain)) {
                vertices.put((float) attribute.x()).put((float) attribute.y()).put((float) attribute.z());
            }
            vertices.put(1);
        }
        List<Mesh.Part> parts = List.of(new Mesh.Part(0, indices.length, MeshMaterial.NONE));
        return new PieceShape(new ScatterMesh(vertices.array(), indices, parts), capsules, bedding);
    }

    /** Returns for each vertex the sum of its triangles' normals, weighted by area. */
    private List<Vector3d> normals(int[] indices) {
        List<Vector3d> normals =
                Stream.generate(Vector3d::new).limit(positions.size()).toList();
        for (int first = 0; first < indices.length; first += 3) {
            Vector3dc corner = positions.get(indices[first]);
            Vector3d normal = positions
                    .get(indices[first + 1])
                    .sub(corner, new Vector3d())
                    .cross(positions.get(indices[first + 2]).sub(corner, new Vector3d()));
            for (int i = first; i < first + 3; i++) {
                normals.get(indices[i]).add(normal);
            }
        }
        return normals;
    }
}

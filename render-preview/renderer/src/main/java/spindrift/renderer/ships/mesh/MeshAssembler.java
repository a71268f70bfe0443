package spindrift.renderer.ships.mesh;

import java.util.List;
import java.util.function.Consumer;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.MeshMaterial;

/** Makes a {@link Mesh} from parts that are fixed, and parts that a shader trims and furls. */
final class MeshAssembler {
    /** The low-detail triangles leave out surfaces smaller than this fraction of the largest. */
    private static final double LOW_DETAIL_MIN_SIZE = 0.05;

    /** Adds the moving parts in one pose. Every pose must add the same surfaces. */
    @FunctionalInterface
    interface MovingParts {
        /** {@code trim} is 1 for a wind on the port side, and −1 for one to starboard. */
        void build(MeshBuilder builder, int trim, boolean furled);
    }

    private MeshAssembler() {}

    static Mesh of(Consumer<MeshBuilder> parts) {
        return of(false, parts, (builder, trim, furled) -> {});
    }

    static Mesh of(boolean detailed, Consumer<MeshBuilder> fixed, MovingParts moving) {
        MeshBuilder whole = new MeshBuilder(detailed);
        moving.build(whole, 1, false);
        fixed.accept(whole);
        double[] port = whole.vertices();
        float[] vertices = new float[port.length / MeshBuilder.FLOATS_PER_VERTEX * Mesh.STRIDE];
        for (int from = 0, to = 0; from < port.length; from += MeshBuilder.FLOATS_PER_VERTEX, to += Mesh.STRIDE) {
            for (int i = 0; i <= Mesh.MATERIAL; i++) {
                vertices[to + i] = (float) port[from + i];
            }
            vertices[to + Mesh.FURL_START] = (float) port[from + Mesh.MATERIAL + 1];
            vertices[to + Mesh.FURL_RATE] = (float) port[from + Mesh.MATERIAL + 2];
        }
        addOffsets(
                vertices,
                pose(detailed, moving, -1, false),
                pose(detailed, moving, 1, true),
                pose(detailed, moving, -1, true));

        List<MeshBuilder.Patch> patches = whole.patches();
        int[] triangles =
                patches.stream().flatMapToInt(patch -> patch.triangles(1)).toArray();
        double largest =
                patches.stream().mapToDouble(MeshBuilder.Patch::size).max().orElse(0);
        int[] lowDetail = patches.stream()
                .filter(patch -> !detailed && patch.size() > LOW_DETAIL_MIN_SIZE * largest)
                .flatMapToInt(patch -> patch.triangles(2))
                .toArray();
        return new Mesh(
                vertices,
                triangles,
                lowDetail,
                whole.ropes().toArray(),
                List.of(new Mesh.Part(0, triangles.length, MeshMaterial.NONE)));
    }

    private static double[] pose(boolean detailed, MovingParts moving, int trim, boolean furled) {
        MeshBuilder builder = new MeshBuilder(detailed);
        moving.build(builder, trim, furled);
        return builder.vertices();
    }

    /** Changes the moving vertices, which come first and are set for a wind to port, to a mean and offsets from it. */
    private static void addOffsets(
            float[] vertices, double[] starboard, double[] furledPort, double[] furledStarboard) {
        for (int from = 0, to = 0; from < starboard.length; from += MeshBuilder.FLOATS_PER_VERTEX, to += Mesh.STRIDE) {
            for (int i = 0; i < Mesh.NORMAL + 3; i++) {
                float offset = (float) (vertices[to + i] - starboard[from + i]) / 2;
                vertices[to + i] -= offset;
                vertices[to + Mesh.TRIM_OFFSET + i] = offset;
            }
            for (int i = 0; i < 3; i++) {
                double offset = (furledPort[from + i] - furledStarboard[from + i]) / 2;
                vertices[to + Mesh.FURL_OFFSET + i] = (float) (furledPort[from + i] - offset) - vertices[to + i];
                vertices[to + Mesh.FURL_TRIM_OFFSET + i] = (float) offset - vertices[to + Mesh.TRIM_OFFSET + i];
            }
        }
    }
}

package spindrift.pipeline.gltf;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import spindrift.presets.coast.Spawner;
import spindrift.presets.form.Pair;
import spindrift.presets.form.ValueType;
import spindrift.renderer.scatter.ScatterMesh;
import spindrift.renderer.scatter.SpawnerScatter;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.model.Mesh;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes a spawner's pieces as binary glTF: one node at the spawner's position, with one mesh. The node's {@code extras}
 * have the {@code cullDistance} in metres.
 */
public final class ScatterGltf {
    private ScatterGltf() {}

    /** The scatter must have at least one piece. */
    public static byte[] write(SpawnerScatter source) throws IOException {
        Spawner spawner = source.spawner();
        ScatterMesh mesh = source.scatter().mesh();
        Pair centre = spawner.get(Spawner.POSITION);
        GlbWriter file = new GlbWriter();
        ObjectNode node = file.addNode(spawner.get(Spawner.NAME));
        node.putArray("translation").add(centre.first()).add(0).add(centre.second());
        node.putObject("extras").put("cullDistance", spawner.get(Spawner.CULL_DISTANCE));

        int[] all = IntStream.range(0, mesh.vertexCount()).toArray();
        IntFunction<Vector3f> position = vertex -> mesh.read(vertex, ScatterMesh.POSITION)
                .sub(centre.first(), 0, centre.second())
                .get(new Vector3f());
        ObjectNode attributes = ValueType.JSON
                .objectNode()
                .put("POSITION", file.addVectors(all, 3, position))
                .put("NORMAL", file.addVectors(all, 3, attribute(mesh, ScatterMesh.NORMAL)))
                .put("COLOR_0", file.addVectors(all, 3, attribute(mesh, ScatterMesh.COLOR)))
                .put("TEXCOORD_0", file.addVectors(all, 2, attribute(mesh, ScatterMesh.SURFACE)));
        for (Mesh.Part part : mesh.parts()) {
            Optional<ArgbImage> texture = part.material().texture();
            Optional<byte[]> png =
                    texture.isPresent() ? Optional.of(texture.get().toPng()) : Optional.empty();
            int[] indices = Arrays.copyOfRange(mesh.triangles(), part.first(), part.first() + part.count());
            file.addPrimitive(node, GlbWriter.TRIANGLES)
                    .put("indices", file.addIndices(indices))
                    .put("material", file.addMaterial(part.material().color(), png))
                    .set("attributes", attributes);
        }
        return file.toBytes();
    }

    private static IntFunction<Vector3f> attribute(ScatterMesh mesh, int start) {
        return vertex -> mesh.read(vertex, start).get(new Vector3f());
    }
}

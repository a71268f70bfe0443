package spindrift.renderer.ships;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.VertexArray;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.MeshMaterial;

/** Meshes and their textures on the GPU. Each stays there for as long as frames use it. */
final class MeshCache implements GlObject {
    private final Map<Mesh, GpuMesh> uploaded = new HashMap<>();
    private final Set<Mesh> used = new HashSet<>();
    private final Texture white = Texture.ofImage(whitePixel());

    private record GpuMesh(
            GlResources resources,
            VertexArray solids,
            VertexArray lowDetail,
            VertexArray ropes,
            Map<ArgbImage, Texture> textures) {}

    /** Draws a built-in mesh with fewer triangles. */
    void drawLowDetail(Mesh mesh, ShaderProgram program) {
        applyMaterial(program, MeshMaterial.NONE, upload(mesh));
        upload(mesh).lowDetail.drawTriangles(mesh.lowDetailTriangles().length);
    }

    /** Draws the triangles with the current program, and sets the uniforms of {@code model-material.glsl}. */
    void drawSolids(Mesh mesh, ShaderProgram program) {
        GpuMesh gpuMesh = upload(mesh);
        for (Mesh.Part part : mesh.parts()) {
            applyMaterial(program, part.material(), gpuMesh);
            gpuMesh.solids.drawTriangles(part.first(), part.count());
        }
    }

    private void applyMaterial(ShaderProgram program, MeshMaterial material, GpuMesh gpuMesh) {
        if (!program.includes("ships/model-material.glsl")) {
            return;
        }
        Texture map = material.texture()
                .map(image -> gpuMesh.textures.computeIfAbsent(
                        image, unused -> gpuMesh.resources.add(Texture.ofImage(image))))
                .orElse(white);
        program.set("baseColor", material.color());
        program.set("baseColorMap", map);
        program.set("modelIsCloth", material.cloth());
    }

    void drawRopes(Mesh mesh) {
        upload(mesh).ropes.drawLines(mesh.ropes().length);
    }

    /** Frees the meshes that have not been drawn since the last call. */
    void freeUnused() {
        for (Mesh mesh : List.copyOf(uploaded.keySet())) {
            if (!used.contains(mesh)) {
                uploaded.remove(mesh).resources.close();
            }
        }
        used.clear();
    }

    private GpuMesh upload(Mesh mesh) {
        used.add(mesh);
        return uploaded.computeIfAbsent(mesh, unused -> {
            GlResources resources = new GlResources();
            Function<int[], VertexArray> withIndices = indices -> resources.add(
                    VertexArray.of(Mesh.LAYOUT, indices.length == 0 ? new float[0] : mesh.vertices(), indices));
            return new GpuMesh(
                    resources,
                    withIndices.apply(mesh.triangles()),
                    withIndices.apply(mesh.lowDetailTriangles()),
                    withIndices.apply(mesh.ropes()),
                    new HashMap<>());
        });
    }

    private static ArgbImage whitePixel() {
        ArgbImage image = new ArgbImage(1, 1);
        image.pixels()[0] = -1;
        return image;
    }

    @Override
    public void close() {
        uploaded.values().forEach(gpuMesh -> gpuMesh.resources.close());
        white.close();
    }
}

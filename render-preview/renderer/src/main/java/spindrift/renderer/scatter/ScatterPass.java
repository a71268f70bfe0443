package spindrift.renderer.scatter;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL33C.GL_MIN;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spindrift.presets.coast.Spawner;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.frame.StencilId;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.VertexArray;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.model.Mesh;

/** Draws the scattered pieces, with one mesh for each spawner, and their shadows on the ground. */
public final class ScatterPass implements GlObject {
    /** A shadow is at most this many times as long as its piece is high, as in {@code scatter-shadow.vert}. */
    private static final double MAX_SHADOW_RATIO = 5;

    private final GlResources resources = new GlResources();
    private final ShaderVariants shader =
            resources.add(new ShaderVariants("scatter/scatter.vert", "scatter/scatter.frag"));
    private final ShaderVariants shadowShader =
            resources.add(new ShaderVariants("scatter/scatter-shadow.vert", "scatter/scatter-shadow.frag"));
    private final Map<ScatterMesh, VertexArray> meshes = new HashMap<>();
    private final Map<ArgbImage, Texture> textures = new HashMap<>();
    private final ArgbImage white = new ArgbImage(1, 1);

    public ScatterPass() {
        Arrays.fill(white.pixels(), -1);
    }

    /** Shades the land again where the pieces hide the sun or lie close. It must follow the land's own shading. */
    public void drawShadows(FrameContext frame, List<SpawnerScatter> scatters, Texture gBuffer) {
        if (frame.settings().displayMode() == DisplayMode.SKY_OCCLUSION) {
            return;
        }
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendEquation(GL_MIN);
        for (ScatterMesh mesh : visible(frame, scatters)) {
            for (String shadow : List.of("SUN", "CONTACT")) {
                frame.applyTo(shadowShader.use(shadow, frame.skyProbesMacro())).set("gBuffer", gBuffer);
                StencilId.LAND.test(() -> upload(mesh).drawTriangles(mesh.triangles().length));
            }
        }
        glBlendEquation(GL_FUNC_ADD);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
    }

    public void draw(FrameContext frame, List<SpawnerScatter> scatters) {
        releaseAllBut(scatters);
        for (ScatterMesh mesh : visible(frame, scatters)) {
            ShaderProgram program = frame.applyTo(shader.use(frame.skyProbesMacro(), frame.landViewMacro()));
            for (Mesh.Part part : mesh.parts()) {
                program.set("partColor", part.material().color());
                program.set("partTexture", textures.computeIfAbsent(imageOf(part), Texture::ofImage));
                upload(mesh).drawTriangles(part.first(), part.count());
            }
        }
    }

    private static List<ScatterMesh> visible(FrameContext frame, List<SpawnerScatter> scatters) {
        Projection projection = frame.projection();
        List<ScatterMesh> visible = new ArrayList<>();
        for (SpawnerScatter each : scatters) {
            ScatterMesh mesh = each.scatter().mesh();
            if (!each.scatter().isEmpty()
                    && mesh.distanceFrom(projection.position())
                            <= each.spawner().get(Spawner.CULL_DISTANCE)
                    && projection.isVisible(
                            mesh.centre(), mesh.size().length() / 2 + MAX_SHADOW_RATIO * mesh.size().y)) {
                visible.add(mesh);
            }
        }
        return visible;
    }

    private VertexArray upload(ScatterMesh mesh) {
        return meshes.computeIfAbsent(
                mesh, unused -> VertexArray.of(ScatterMesh.LAYOUT, mesh.vertices(), mesh.triangles()));
    }

    private ArgbImage imageOf(Mesh.Part part) {
        return part.material().texture().orElse(white);
    }

    private void releaseAllBut(List<SpawnerScatter> scatters) {
        List<ScatterMesh> used =
                scatters.stream().map(each -> each.scatter().mesh()).toList();
        release(meshes, used);
        release(
                textures,
                used.stream()
                        .flatMap(mesh -> mesh.parts().stream())
                        .map(this::imageOf)
                        .toList());
    }

    private static <K> void release(Map<K, ? extends GlObject> uploaded, List<K> kept) {
        uploaded.forEach((source, object) -> {
            if (!kept.contains(source)) {
                object.close();
            }
        });
        uploaded.keySet().retainAll(kept);
    }

    @Override
    public void close() {
        releaseAllBut(List.of());
        resources.close();
    }
}

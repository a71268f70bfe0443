package spindrift.preview.draw;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import spindrift.preview.asset.Picture;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.hull.Mesh;
import spindrift.preview.hull.Paint;

/** Meshes and their textures on the GPU. Each stays there for as long as frames use it. */
final class Meshes implements GlObject {
    private final Map<Mesh, Sent> sent = new HashMap<>();
    private final Set<Mesh> used = new HashSet<>();
    private final Texture white = texture(whitePixel());

    private record Sent(
            Owner owner, Geometry solids, Geometry outline, Geometry ropes, Map<Picture, Texture> textures) {}

    /** Draws a built-in mesh with fewer triangles. */
    void drawOutline(Mesh mesh) {
        require(mesh).outline.drawTriangles(mesh.outline().length);
    }

    /** Draws the triangles with the present program, which gets the uniforms of {@code paint.glsl}. */
    void drawSolids(Mesh mesh, Program program) {
        Sent ready = require(mesh);
        for (Mesh.Part part : mesh.parts()) {
            Paint paint = part.paint();
            program.set("paintColor", paint.color());
            program.set("paintIsCloth", paint.cloth() ? 1 : 0);
            program.set(
                    "paintMap",
                    paint.texture()
                            .map(picture -> ready.textures.computeIfAbsent(
                                    picture, unused -> ready.owner.own(texture(picture))))
                            .orElse(white));
            ready.solids.drawTriangles(part.first(), part.count());
        }
    }

    void drawRopes(Mesh mesh) {
        require(mesh).ropes.drawLines(mesh.ropes().length);
    }

    /** Frees those that have not been drawn since the last call. */
    void sweep() {
        for (Mesh mesh : List.copyOf(sent.keySet())) {
            if (!used.contains(mesh)) {
                sent.remove(mesh).owner.close();
            }
        }
        used.clear();
    }

    private Sent require(Mesh mesh) {
        used.add(mesh);
        return sent.computeIfAbsent(mesh, unused -> {
            Owner owner = new Owner();
            Function<int[], Geometry> over = indices ->
                    owner.own(Geometry.of(Mesh.LAYOUT, indices.length == 0 ? new float[0] : mesh.vertices(), indices));
            return new Sent(
                    owner,
                    over.apply(mesh.triangles()),
                    over.apply(mesh.outline()),
                    over.apply(mesh.ropes()),
                    new HashMap<>());
        });
    }

    private static Picture whitePixel() {
        Picture picture = new Picture(1, 1);
        picture.pixels()[0] = -1;
        return picture;
    }

    private static Texture texture(Picture picture) {
        Texture texture = new Texture(Texture.Format.BYTES, Texture.Use.TILE, picture.width(), picture.height());
        texture.upload(Arrays.stream(picture.pixels())
                .map(argb -> Integer.reverseBytes(Integer.rotateLeft(argb, 8)))
                .toArray());
        return texture;
    }

    @Override
    public void close() {
        sent.values().forEach(ready -> ready.owner.close());
        white.close();
    }
}

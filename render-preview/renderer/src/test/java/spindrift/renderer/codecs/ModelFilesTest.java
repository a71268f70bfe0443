package spindrift.renderer.codecs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.simulation.TestModels;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.model.Mesh;

class ModelFilesTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @BeforeEach
    void copyModels() throws IOException {
        try (Stream<Path> files = Files.list(StudioFiles.path("models"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        Files.copy(folder.resolve("hull.bin"), folder.resolve("my hull.bin"));
        // A build in the plain C locale could not create the folder with an accent that the file names.
        Files.copy(
                folder.resolve("red.png"),
                Files.createDirectory(folder.resolve("paint (new)")).resolve("rouge.png"));
        edit("escaped-folder.gltf", "mat%C3%A9riaux", "paint%20%28new%29");
    }

    private void edit(String name, String from, String to) throws IOException {
        Files.writeString(
                folder.resolve(name), Files.readString(folder.resolve(name)).replace(from, to));
    }

    private Mesh read(String name) throws AssetException {
        return new AssimpDecoder().read(folder.resolve(name).toString(), warnings::add);
    }

    private static int firstTexel(Mesh mesh) {
        return mesh.parts()
                .get(0)
                .material()
                .texture()
                .map(image -> image.pixels()[0])
                .orElse(-1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "good.gltf",
                "escaped-buffer.gltf",
                "escaped-folder.gltf",
                "vertex-colours.gltf",
                "maya.obj",
                "opaque-texture.gltf"
            })
    void theBargeIsRedAndOpaque(String name) throws AssetException {
        Mesh mesh = read(name);
        int texel = firstTexel(mesh);
        Vector3d color = new Vector3d(texel >> 16 & 255, texel >> 8 & 255, texel & 255)
                .div(255)
                .mul(mesh.parts().get(0).material().color())
                .mul(mesh.vertices()[Mesh.COLOR], mesh.vertices()[Mesh.COLOR + 1], mesh.vertices()[Mesh.COLOR + 2]);

        assertThat(color.x).isGreaterThan(0.5).isGreaterThan(4 * Math.max(color.y, color.z));
        assertThat(texel >>> 24).isEqualTo(255);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMaskedMaterialStillCutsOutClearTexels() throws Exception {
        edit("opaque-texture.gltf", "OPAQUE", "MASK");

        assertThat(firstTexel(read("opaque-texture.gltf")) >>> 24).isZero();
    }

    @Test
    void escapesAreUtf8AndAPlusOrALonePercentSignIsItself() {
        assertThat(Stream.of("mat%C3%A9riaux/a+b.png", "100%.png").map(GltfUris::unescape))
                .containsExactly("matériaux/a+b.png", "100%.png");
    }

    @Test
    void eachSailFurlsToItsOwnTopEdgeAndTheHullStays() throws Exception {
        TestModels.box(
                folder.resolve("ketch.obj"),
                "usemtl oak\n",
                "usemtl sails",
                "v 0 4 -3\nv 0 4 3\nv 0 10 3\nv 0 10 -3\nf 9 10 11 12",
                "v 0 11 -2\nv 0 11 2\nv 0 15 2\nv 0 15 -2\nf 13 14 15 16");
        Mesh mesh = read("ketch.obj");

        assertThat(Arrays.stream(mesh.triangles())
                        .mapToLong(vertex -> Math.round(mesh.position(vertex, new Vector3d()).y
                                + mesh.vertices()[vertex * Mesh.STRIDE + Mesh.FURL_OFFSET + 1]))
                        .distinct())
                .containsExactlyInAnyOrder(-1L, 3L, 10L, 15L);
    }
}

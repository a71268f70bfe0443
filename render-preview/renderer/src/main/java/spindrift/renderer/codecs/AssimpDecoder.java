package spindrift.renderer.codecs;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;
import spindrift.presets.form.Range;
import spindrift.renderer.ships.mesh.ShipMaterial;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.model.Mesh;
import spindrift.simulation.io.model.ModelDecoder;

/** Reads the artist's model through Assimp. */
public final class AssimpDecoder implements ModelDecoder {
    private static final List<String> EXTENSIONS = List.of("gltf", "glb", "obj", "fbx");
    private static final long MAX_MEBIBYTES = 512;
    private static final int MAX_TRIANGLES = 2_000_000;

    private static final int STEPS = Assimp.aiProcess_Triangulate
            | Assimp.aiProcess_PreTransformVertices
            | Assimp.aiProcess_GenNormals
            | Assimp.aiProcess_JoinIdenticalVertices
            | Assimp.aiProcess_SortByPType
            | Assimp.aiProcess_FlipUVs
            | Assimp.aiProcess_GlobalScale
            | Assimp.aiProcess_ValidateDataStructure;

    @Override
    public Mesh read(String reference, Consumer<String> warnings) throws AssetException {
        if (!EXTENSIONS.contains(reference.replaceAll(".*\\.", "").toLowerCase(Locale.ROOT))) {
            throw new AssetException("its name does not end in .gltf, .glb, .obj or .fbx");
        }
        Path file = AssetFile.check(reference, MAX_MEBIBYTES);
        AIScene scene = importScene(file);
        try {
            List<AIMesh> meshes = IntStream.range(0, scene.mNumMeshes())
                    .mapToObj(i -> AIMesh.create(
                            Objects.requireNonNull(scene.mMeshes()).get(i)))
                    .filter(mesh -> (mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_TRIANGLE) != 0)
                    .toList();
            AssimpMaterials materials = new AssimpMaterials(scene, file);
            Mesh joined = join(meshes, materials);
            materials.warning().ifPresent(warnings);
            return joined;
        } finally {
            Assimp.aiReleaseImport(scene);
        }
    }

    /** Assimp keeps one message for the whole process. */
    private static synchronized AIScene importScene(Path file) throws AssetException {
        Optional<byte[]> rewritten = GltfUris.withBuffersUnescaped(file);
        AIScene scene =
                rewritten.isPresent() ? importGltf(rewritten.get()) : Assimp.aiImportFile(file.toString(), STEPS);
        if (scene == null) {
            throw new AssetException(
                    explain(String.valueOf(Assimp.aiGetErrorString()).strip()));
        }
        return scene;
    }

    private static @Nullable AIScene importGltf(byte[] json) {
        ByteBuffer bytes = MemoryUtil.memAlloc(json.length).put(json).flip();
        try {
            return Assimp.aiImportFileFromMemory(bytes, STEPS, "gltf");
        } finally {
            MemoryUtil.memFree(bytes);
        }
    }

    private static String explain(String message) {
        if (message.startsWith("No suitable reader")) {
            return "its content is not glTF 2, OBJ or FBX. Export it again as one of those";
        }
        if (message.contains("mNumMeshes is 0") || message.contains("no faces")) {
            return "no triangles were found in it. Export it with its faces and, if it is an OBJ, in UTF-8";
        }
        return "the model cannot be read (" + message + ")";
    }

    private static Mesh join(List<AIMesh> meshes, AssimpMaterials materials) throws AssetException {
        long faces = meshes.stream().mapToLong(AIMesh::mNumFaces).sum();
        if (faces < 1 || faces > MAX_TRIANGLES) {
            throw new AssetException("it has " + faces + " triangles, but must have from 1 to " + MAX_TRIANGLES);
        }
        FloatBuffer vertices = FloatBuffer.allocate(
                Mesh.STRIDE * meshes.stream().mapToInt(AIMesh::mNumVertices).sum());
        IntBuffer triangles = IntBuffer.allocate(3 * (int) faces);
        List<Mesh.Part> parts = new ArrayList<>();
        for (AIMesh mesh : meshes) {
            int base = vertices.position() / Mesh.STRIDE;
            parts.add(new Mesh.Part(triangles.position(), 3 * mesh.mNumFaces(), materials.material(mesh)));
            for (AIFace face : mesh.mFaces()) {
                for (int corner = 0; corner < 3; corner++) {
                    triangles.put(base + face.mIndices().get(corner));
                }
            }
            putVertices(mesh, materials, vertices);
        }
        Mesh joined = new Mesh(vertices.array(), triangles.array(), new int[0], new int[0], parts);
        if (!new Range(1e-6, 1e9).contains(joined.boundsMax().distance(joined.boundsMin()))) {
            throw new AssetException("its triangles have no size, or lie at places that are not numbers");
        }
        IntStream.range(0, meshes.size())
                .filter(i -> materials.isSail(meshes.get(i)))
                .forEach(i -> SailFurling.apply(joined, parts.get(i)));
        return joined;
    }

    private static void putVertices(AIMesh mesh, AssimpMaterials materials, FloatBuffer vertices) {
        IntFunction<Vector3d> colors = materials.vertexColors(mesh);
        AIVector3D.Buffer normals = mesh.mNormals();
        AIVector3D.Buffer textureCoordinates = mesh.mTextureCoords(0);
        for (int i = 0; i < mesh.mNumVertices(); i++) {
            int start = vertices.position();
            put(mesh.mVertices(), i, vertices);
            put(normals, i, vertices);
            put(textureCoordinates, i, vertices);
            vertices.put(vertices.position() - 1, ShipMaterial.IMPORTED.code);
            Vector3d color = colors.apply(i);
            vertices.position(start + Mesh.COLOR)
                    .put((float) color.x)
                    .put((float) color.y)
                    .put((float) color.z);
        }
    }

    private static void put(AIVector3D.@Nullable Buffer from, int index, FloatBuffer to) {
        if (from == null) {
            to.put(0).put(1).put(0);
        } else {
            AIVector3D vector = from.get(index);
            to.put(vector.x()).put(vector.y()).put(vector.z());
        }
    }
}

package spindrift.renderer.codecs;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryStack;
import spindrift.presets.color.Srgb;
import spindrift.presets.form.FilePathType;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.model.MeshMaterial;
import spindrift.simulation.io.model.ModelDecoder;

/** The materials of a model that Assimp has read. */
final class AssimpMaterials {
    /** The colours that are used where a texture is missing. */
    private static final Vector3dc TIMBER = new Vector3d(0.2, 0.115, 0.06);

    private static final Vector3dc CANVAS = new Vector3d(0.74, 0.68, 0.56);
    private static final Vector3dc WHITE = new Vector3d(1);
    private static final double USUAL_ALPHA_CUTOFF = 0.4;
    private static final Pattern SAIL = Pattern.compile("(?i)sail(?!(ing|boat|ship|or))");
    private static final Pattern CLOTH = Pattern.compile(SAIL + "|canvas|cloth|flag");

    private final AIScene scene;
    private final Path model;
    private final Map<String, Optional<ArgbImage>> textures = new HashMap<>();
    private final Map<CutOut, ArgbImage> cutOuts = new HashMap<>();
    private final List<String> unusable = new ArrayList<>();

    private record CutOut(ArgbImage image, double cutoff) {}

    AssimpMaterials(AIScene scene, Path model) {
        this.scene = scene;
        this.model = model;
    }

    MeshMaterial material(AIMesh mesh) {
        AIMaterial material = materialOf(mesh);
        String name = text(material, Assimp.AI_MATKEY_NAME, Assimp.aiTextureType_NONE);
        boolean cloth = CLOTH.matcher(name + " " + mesh.mName().dataString()).find();
        String reference = text(material, Assimp._AI_MATKEY_TEXTURE_BASE, Assimp.aiTextureType_DIFFUSE);
        Optional<ArgbImage> texture =
                reference.isEmpty() ? Optional.empty() : textures.computeIfAbsent(reference, this::texture);
        boolean hasNoColor = reference.isEmpty() ? name.equals(Assimp.AI_DEFAULT_MATERIAL_NAME) : texture.isEmpty();
        Vector3dc color = color(material);
        // Maya writes black for a colour that a texture replaces. Only glTF gives vertex colours a material to
        // multiply.
        boolean replaced =
                texture.isPresent() ? color.lengthSquared() == 0 : reference.isEmpty() && mesh.mColors(0) != null;
        if (replaced && !isGltf()) {
            color = WHITE;
        } else if (hasNoColor && !replaced) {
            color = cloth ? CANVAS : TIMBER;
        }
        double cutoff = alphaCutoff(material);
        return new MeshMaterial(
                color, texture.map(image -> cutOuts.computeIfAbsent(new CutOut(image, cutoff), this::apply)), cloth);
    }

    /**
     * Returns each vertex's linear colour. Outside glTF they are in sRGB, and on a textured mesh they are usually masks
     * for a game's shader.
     */
    IntFunction<Vector3d> vertexColors(AIMesh mesh) {
        AIColor4D.Buffer colors = mesh.mColors(0);
        boolean textured = !text(materialOf(mesh), Assimp._AI_MATKEY_TEXTURE_BASE, Assimp.aiTextureType_DIFFUSE)
                .isEmpty();
        if (colors == null || (textured && !isGltf())) {
            return vertex -> new Vector3d(WHITE);
        }
        DoubleUnaryOperator toLinear = isGltf() ? value -> value : Srgb::toLinear;
        return vertex -> {
            AIColor4D color = colors.get(vertex);
            return new Vector3d(
                    toLinear.applyAsDouble(color.r()),
                    toLinear.applyAsDouble(color.g()),
                    toLinear.applyAsDouble(color.b()));
        };
    }

    /** Assimp joins the meshes of one material under one of their names, so only the material's name is trusted. */
    boolean isSail(AIMesh mesh) {
        return SAIL.matcher(text(materialOf(mesh), Assimp.AI_MATKEY_NAME, Assimp.aiTextureType_NONE))
                .find();
    }

    private AIMaterial materialOf(AIMesh mesh) {
        return AIMaterial.create(Objects.requireNonNull(scene.mMaterials()).get(mesh.mMaterialIndex()));
    }

    private boolean isGltf() {
        return model.toString().toLowerCase(Locale.ROOT).matches(".*\\.gl(tf|b)");
    }

    /** Returns the alpha under which a texel is cut out. */
    private static double alphaCutoff(AIMaterial material) {
        return switch (text(material, Assimp.AI_MATKEY_GLTF_ALPHAMODE, Assimp.aiTextureType_NONE)) {
            case "OPAQUE" -> 0;
            case "MASK" -> {
                float[] cutoff = {0.5f};
                Assimp.aiGetMaterialFloatArray(
                        material, Assimp.AI_MATKEY_GLTF_ALPHACUTOFF, Assimp.aiTextureType_NONE, 0, cutoff, new int[] {1
                        });
                yield cutoff[0];
            }
            default -> USUAL_ALPHA_CUTOFF;
        };
    }

    /**
     * Returns a texture in which each texel is opaque or clear. OBJ and FBX do not say what alpha means, and one that
     * would hide the whole texture is something else, such as smoothness.
     */
    private ArgbImage apply(CutOut cutOut) {
        int[] pixels = cutOut.image.pixels();
        IntPredicate kept = pixel -> (pixel >>> 24) >= 255 * cutOut.cutoff;
        boolean opaque = !isGltf() && Arrays.stream(pixels).noneMatch(kept);
        ArgbImage cut = new ArgbImage(cutOut.image.width(), cutOut.image.height());
        Arrays.setAll(
                cut.pixels(), i -> opaque || kept.test(pixels[i]) ? pixels[i] | 0xff000000 : pixels[i] & 0xffffff);
        return cut;
    }

    Optional<String> warning() {
        return unusable.isEmpty()
                ? Optional.empty()
                : Optional.of(ModelDecoder.LOST_TEXTURES + String.join(", ", unusable));
    }

    private static String text(AIMaterial material, String key, int type) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString text = AIString.calloc(stack);
            return Assimp.aiGetMaterialString(material, key, type, 0, text) == Assimp.aiReturn_SUCCESS
                    ? text.dataString()
                    : "";
        }
    }

    private static Vector3d color(AIMaterial material) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIColor4D color = AIColor4D.calloc(stack).set(1, 1, 1, 1);
            Assimp.aiGetMaterialColor(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, Assimp.aiTextureType_NONE, 0, color);
            return new Vector3d(color.r(), color.g(), color.b());
        }
    }

    private Optional<ArgbImage> texture(String reference) {
        String path = reference.replace('\\', '/');
        String name = FilePathType.nameOf(GltfUris.unescape(path));
        try {
            AITexture embedded = Assimp.aiGetEmbeddedTexture(scene, reference);
            // An embedded texture with no height is a whole image file.
            return Optional.of(
                    embedded != null && embedded.mHeight() == 0
                            ? StbImageDecoder.decode(embedded.pcDataCompressed())
                            : StbImageDecoder.read(locate(path, name)));
        } catch (AssetException e) {
            unusable.add(name + " (" + e.getMessage() + ")");
            return Optional.empty();
        }
    }

    /** Exporters write paths of the machine that they ran on, so the file is also looked for beside the model. */
    private String locate(String path, String name) {
        return Stream.of(path, GltfUris.unescape(path), name, "textures/" + name)
                .map(candidate -> new File(model.toFile().getAbsoluteFile().getParentFile(), candidate))
                .filter(File::isFile)
                .map(File::getPath)
                .findFirst()
                .orElse(new File(path).isAbsolute() ? path : model + "-" + name);
    }
}

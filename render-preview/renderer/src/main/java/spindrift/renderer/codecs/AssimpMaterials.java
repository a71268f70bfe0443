package spindrift.renderer.codecs;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
import spindrift.presets.form.FilePathType;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.model.MeshMaterial;

/** The materials of a model that Assimp has read. */
final class AssimpMaterials {
    /** The colours that are used where a texture is missing. */
    private static final Vector3dc TIMBER = new Vector3d(0.2, 0.115, 0.06);

    private static final Vector3dc CANVAS = new Vector3d(0.74, 0.68, 0.56);
    private static final Pattern CLOTH = Pattern.compile("(?i)sail(?!(ing|boat|ship|or))|canvas|cloth|flag");

    private final AIScene scene;
    private final Path model;
    private final Map<String, Optional<ArgbImage>> textures = new HashMap<>();
    private final List<String> unusable = new ArrayList<>();

    AssimpMaterials(AIScene scene, Path model) {
        this.scene = scene;
        this.model = model;
    }

    MeshMaterial material(AIMesh mesh) {
        AIMaterial material =
                AIMaterial.create(Objects.requireNonNull(scene.mMaterials()).get(mesh.mMaterialIndex()));
        String name = text(material, Assimp.AI_MATKEY_NAME, Assimp.aiTextureType_NONE);
        boolean cloth = CLOTH.matcher(name + " " + mesh.mName().dataString()).find();
        String reference = text(material, Assimp._AI_MATKEY_TEXTURE_BASE, Assimp.aiTextureType_DIFFUSE);
        Optional<ArgbImage> texture =
                reference.isEmpty() ? Optional.empty() : textures.computeIfAbsent(reference, this::texture);
        boolean useDefaultColor =
                reference.isEmpty() ? name.equals(Assimp.AI_DEFAULT_MATERIAL_NAME) : texture.isEmpty();
        return new MeshMaterial(useDefaultColor ? (cloth ? CANVAS : TIMBER) : color(material), texture, cloth);
    }

    Optional<String> warning() {
        return unusable.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "drawn in plain colours where these textures cannot be used: " + String.join(", ", unusable));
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
        String name = FilePathType.nameOf(path);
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
        return Stream.of(path, path.replace("%20", " "), name, "textures/" + name)
                .map(candidate -> new File(model.toFile().getAbsoluteFile().getParentFile(), candidate))
                .filter(File::isFile)
                .map(File::getPath)
                .findFirst()
                .orElse(new File(path).isAbsolute() ? path : model + "-" + name);
    }
}

package spindrift.renderer.codecs;

import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** glTF names its files by URIs, with a space as {@code %20}. Assimp takes them for plain paths. */
final class GltfUris {
    private GltfUris() {}

    /** A name that is not a valid URI, such as {@code 100%.png}, is returned as it is. */
    static String unescape(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEscaped) {
            return uri;
        }
    }

    /** Returns a {@code .gltf} file with absolute paths for its buffers, or empty if none of them is escaped. */
    static Optional<byte[]> withBuffersUnescaped(Path model) {
        if (!model.toString().toLowerCase(Locale.ROOT).endsWith(".gltf")) {
            return Optional.empty();
        }
        JsonNode root;
        try {
            root = JsonMapper.shared().readTree(model);
        } catch (JacksonException leftToAssimp) {
            return Optional.empty();
        }
        File folder = model.toFile().getAbsoluteFile().getParentFile();
        boolean anyEscaped = false;
        for (JsonNode node : root.path("buffers")) {
            String uri = node.path("uri").stringValue("data:");
            if (node instanceof ObjectNode buffer && !uri.startsWith("data:")) {
                boolean escaped = uri.contains("%") && !new File(folder, uri).exists();
                buffer.put("uri", new File(folder, escaped ? unescape(uri) : uri).getPath());
                anyEscaped |= escaped;
            }
        }
        return anyEscaped ? Optional.of(JsonMapper.shared().writeValueAsBytes(root)) : Optional.empty();
    }
}

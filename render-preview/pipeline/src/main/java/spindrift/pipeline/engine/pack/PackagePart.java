package spindrift.pipeline.engine.pack;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.joml.Vector3dc;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.ValueType;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * One part of a package, such as the waves or the sound: a JSON object, and the binary files that it names. An engine
 * reloads only the parts whose hash has changed.
 */
final class PackagePart {
    static final String JSON_FILE = "part.json";

    private final ObjectNode json = ValueType.JSON.objectNode();
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** A finished part. Its files are compressed with gzip, and the hash is the SHA-256 of them all in order. */
    record Packed(Map<String, byte[]> files, String hash) {}

    ObjectNode json() {
        return json;
    }

    /** Adds a file, and returns its name for the JSON. */
    String addFile(String name, byte[] content) {
        files.put(name, content);
        return name;
    }

    /** Adds a texture, which shaders read through the uniform of its name. */
    void addTexture(String name, RawImage image, boolean mipmaps) {
        json.withObjectProperty("textures")
                .set(name, addImages(name, List.of(image)).put("mipmaps", mipmaps));
    }

    /** Adds one file with images of the same size and format, one below another, and returns their description. */
    ObjectNode addImages(String name, List<RawImage> frames) {
        RawImage first = frames.get(0);
        RawImage all = RawImage.stacked(frames);
        String file = all.fitsPng() ? addFile(name + ".png", all.toPng()) : addFile(name + ".bin", all.bytes());
        return ValueType.JSON
                .objectNode()
                .put("file", file)
                .put("width", first.width())
                .put("height", first.height())
                .put("format", EnumType.id(first.format()))
                .put("frames", frames.size());
    }

    Packed pack() {
        Map<String, byte[]> packed = new LinkedHashMap<>();
        packed.put(JSON_FILE, gzip(JsonMapper.shared().writeValueAsBytes(json)));
        files.forEach((name, content) -> packed.put(name, gzip(content)));
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            packed.values().forEach(digest::update);
            return new Packed(packed, HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static byte[] gzip(byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static void putVector(ObjectNode json, String name, Vector3dc vector) {
        json.putArray(name).add(vector.x()).add(vector.y()).add(vector.z());
    }
}

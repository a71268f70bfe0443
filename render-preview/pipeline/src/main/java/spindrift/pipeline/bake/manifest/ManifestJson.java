package spindrift.pipeline.bake.manifest;

import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Converts a manifest to and from JSON. Reading validates it, because it may have been edited or damaged. */
final class ManifestJson {
    private static final long MAX_MEBIBYTES = 32;
    private static final int MAX_FRAMES = 10_000;

    /** Only files with these names are ever read or deleted, whatever a manifest lists. */
    private static final Pattern BAKE_FILE_NAMES = Pattern.compile("(force-[0-9.]+/)?"
            + "((low|high|fine|finest)(/|-normal/|-atlas-|-normal-atlas-)(%04d|%d)\\.(exr|png)|wind-rms\\.csv(\\.import)?)"
            + "|ramps/(foam|tint|opacity)(-by-force)?\\.png|coast/(foam|depth|distance)\\.png|sounds/[a-z0-9-]+\\.wav"
            + "|((emitters|emitter-settings|curves|tracks)\\.csv|bake\\.glsl)(\\.import)?"
            + "|foam\\.png|bake\\.gdshaderinc|blender_sea\\.py");

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
            .build();

    private ManifestJson() {}

    static JsonNode toJson(Manifest manifest) {
        return MAPPER.valueToTree(manifest);
    }

    static Manifest read(Path file) throws AssetException {
        try (InputStream text = Files.newInputStream(AssetFile.check(file.toString(), MAX_MEBIBYTES))) {
            JsonNode root = MAPPER.readTree(text);
            validateFormat(root);
            Manifest manifest = MAPPER.treeToValue(root, Manifest.class);
            validateFileNames(manifest);
            return manifest;
        } catch (IOException e) {
            throw new AssetException(e);
        } catch (DatabindException e) {
            throw new AssetException(pathOf(e) + " is missing or invalid", e);
        } catch (JacksonException e) {
            throw new AssetException("it is not valid JSON", e);
        }
    }

    private static void validateFormat(JsonNode root) throws AssetException {
        if (!root.path("format").stringValue("").equals(Manifest.FORMAT)) {
            throw new AssetException("it is not a bake's manifest, whose format is \"" + Manifest.FORMAT + "\"");
        }
        if (root.path("version").intValue(0) > Manifest.VERSION) {
            throw new AssetException("it was written by a newer Spindrift");
        }
    }

    private static void validateFileNames(Manifest manifest) throws AssetException {
        for (Manifest.Series each : manifest.series().toList()) {
            if (!BAKE_FILE_NAMES.matcher(each.pattern()).matches() || each.count() < 1 || each.count() > MAX_FRAMES) {
                throw new AssetException(
                        "it lists " + each.count() + " of \"" + each.pattern() + "\", which no bake writes");
            }
        }
    }

    private static String pathOf(DatabindException e) {
        return e.getPath().stream()
                .map(step -> step.getIndex() < 0 ? "." + step.getPropertyName() : "[" + step.getIndex() + "]")
                .collect(Collectors.joining())
                .replaceFirst("^\\.", "");
    }
}

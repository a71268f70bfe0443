package spindrift.preview.flipbook;

import com.fasterxml.jackson.annotation.Nulls;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.file.Encoding;
import spindrift.presets.file.JsonLayout;
import spindrift.presets.form.Decimals;
import spindrift.preview.asset.AssetException;
import spindrift.preview.asset.AssetFile;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What {@code bake.json} holds; docs/bake.md explains each field. Lengths are in the engine's units.
 *
 * @param others the files that belong to no set
 */
public record Manifest(
        String format,
        int version,
        String preset,
        String engine,
        Engine.Axes axes,
        List<Sea> seas,
        List<Extra> others) {
    public static final String FILE = "bake.json";
    public static final String FORMAT = "spindrift-bake";
    public static final int VERSION = 1;

    private static final long LARGEST_MEBIBYTES = 32;
    private static final int MOST_FRAMES = 10_000;

    /** Only such names are ever read or deleted, whatever a manifest says. */
    private static final Pattern OUR_NAMES = Pattern.compile("(force-[0-9.]+/)?"
            + "((low|high|fine|finest)(/|-normal/|-atlas-|-normal-atlas-)(%04d|%d)\\.(exr|png)|wind-rms\\.csv)"
            + "|ramps/(foam|tint|opacity)\\.png|coast/(foam|depth|distance)\\.png"
            + "|foam\\.png|(emitters|curves)\\.csv|bake\\.glsl|blender_sea\\.py");

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
            .build();

    /** The sea at one force. */
    public record Sea(
            double force,
            double height,
            double surfaceScale,
            double choppiness,
            double foamDecay,
            double foamAmount,
            Bounds bounds,
            List<WaveSet> sets,
            List<Known> known) {}

    /** One tiling, looping set of waves. Displacement is {@code offset + scale · rgb}. */
    public record WaveSet(
            String name,
            String files,
            String encoding,
            String colorSpace,
            int size,
            double tile,
            double period,
            int frames,
            double longestWave,
            double shortestWave,
            double height,
            double rmsSlope,
            Bounds bounds,
            List<Double> offset,
            List<Double> scale,
            Optional<String> normals,
            Optional<Atlas> atlas) {
        public String file(int frame) {
            return numbered(files, frame);
        }
    }

    /** The least and the greatest displacement along each axis. */
    public record Bounds(List<Double> min, List<Double> max) {}

    /** Frames side by side in rows from the top left, each inside a gutter that continues its tile. */
    public record Atlas(String files, Optional<String> normals, int pages, int columns, int rows, int gutter) {}

    /** At {@code time}, the water that rests at {@code rest} is at {@code position}, whose upward part is {@code height}. */
    public record Known(double time, List<Double> rest, List<Double> position, double height) {}

    /**
     * A file that is not waves. What does not apply to it is empty or 0.
     *
     * @param width how much of the world a map covers
     * @param range the values of black and white
     */
    public record Extra(String file, String holds, String colorSpace, double width, List<Double> range) {}

    /** Fills in the number of a frame or a page. */
    public static String numbered(String pattern, int number) {
        return String.format(Locale.ROOT, pattern, number);
    }

    public static Manifest open(Path file) throws AssetException {
        try (Reader text = Encoding.reader(Files.newInputStream(AssetFile.check(file.toString(), LARGEST_MEBIBYTES)))) {
            JsonNode root = MAPPER.readTree(text);
            if (!root.path("format").stringValue("").equals(FORMAT)) {
                throw new AssetException("it is not a bake's manifest, whose format is \"" + FORMAT + "\"");
            }
            if (root.path("version").intValue(0) > VERSION) {
                throw new AssetException("it was written by a newer Spindrift");
            }
            Manifest manifest = MAPPER.treeToValue(root, Manifest.class);
            manifest.requireOurFiles();
            return manifest;
        } catch (IOException e) {
            throw new AssetException(e);
        } catch (DatabindException e) {
            String path = e.getPath().stream()
                    .map(step -> step.getIndex() < 0 ? "." + step.getPropertyName() : "[" + step.getIndex() + "]")
                    .collect(Collectors.joining());
            throw new AssetException(path.replaceFirst("^\\.", "") + " is missing or is not as bake wrote it", e);
        } catch (JacksonException e) {
            throw new AssetException("it is not whole JSON", e);
        }
    }

    /** A line for each set. */
    public List<String> describe() {
        return seas.stream()
                .flatMap(sea -> sea.sets.stream()
                        .map(set -> String.format(
                                Locale.ROOT,
                                "Force %s, %s: %d frames of %d², a tile of %s %s, a loop of %s s",
                                Decimals.text(sea.force),
                                set.name,
                                set.frames,
                                set.size,
                                Decimals.text(set.tile),
                                axes.unit(),
                                Decimals.text(set.period))))
                .toList();
    }

    public JsonNode toJson() {
        return MAPPER.valueToTree(this);
    }

    public byte[] toBytes() {
        return JsonLayout.print(toJson()).getBytes(StandardCharsets.UTF_8);
    }

    /** Every file of the bake but this one. */
    public Stream<String> files() {
        return series().flatMap(each -> IntStream.range(0, each.count).mapToObj(i -> numbered(each.pattern, i)));
    }

    private record Series(String pattern, int count) {}

    private Stream<Series> series() {
        List<Series> all = new ArrayList<>();
        others.forEach(extra -> all.add(new Series(extra.file, 1)));
        for (WaveSet set : seas.stream().flatMap(sea -> sea.sets.stream()).toList()) {
            all.add(new Series(set.files, set.frames));
            set.normals.ifPresent(files -> all.add(new Series(files, set.frames)));
            set.atlas.ifPresent(atlas -> {
                all.add(new Series(atlas.files, atlas.pages));
                atlas.normals.ifPresent(files -> all.add(new Series(files, atlas.pages)));
            });
        }
        return all.stream();
    }

    private void requireOurFiles() throws AssetException {
        for (Series each : series().toList()) {
            if (!OUR_NAMES.matcher(each.pattern).matches() || each.count < 1 || each.count > MOST_FRAMES) {
                throw new AssetException(
                        "it lists " + each.count + " of \"" + each.pattern + "\", which no bake writes");
            }
        }
    }
}

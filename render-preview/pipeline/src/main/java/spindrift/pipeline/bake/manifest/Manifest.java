package spindrift.pipeline.bake.manifest;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.file.JsonPrinter;
import spindrift.presets.form.Decimals;
import spindrift.simulation.io.AssetException;
import tools.jackson.databind.JsonNode;

/**
 * The contents of {@code bake.json}; docs/engines/README.md explains each field. Lengths are in the engine's units.
 *
 * @param others the files that belong to no wave set
 */
public record Manifest(
        String format,
        int version,
        String preset,
        String engine,
        TargetEngine.Axes axes,
        List<Sea> seas,
        List<SupportFile> others) {
    public static final String FILE = "bake.json";
    public static final String FORMAT = "spindrift-bake";
    public static final int VERSION = 1;

    public static final String CURVES_FILE = "curves.csv";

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
            List<ReferencePoint> known) {}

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

    /** The minimum and maximum displacement along each axis. */
    public record Bounds(List<Double> min, List<Double> max) {}

    /** Frames packed in rows from the top left, each surrounded by a gutter of wrapped texels. */
    public record Atlas(String files, Optional<String> normals, int pages, int columns, int rows, int gutter) {}

    /**
     * A reference point for testing playback: at {@code time}, the vertex at {@code rest} is displaced to {@code
     * position}, whose vertical component is {@code height}.
     */
    public record ReferencePoint(double time, List<Double> rest, List<Double> position, double height) {}

    /**
     * A file other than a wave frame. Fields that do not apply are empty or 0.
     *
     * @param width the width of the area that a map covers
     * @param range the values of black and white
     */
    public record SupportFile(String file, String holds, String colorSpace, double width, List<Double> range) {}

    /** Returns the title of a baked force's column of weights in {@link #CURVES_FILE}. */
    public static String weightColumn(double force) {
        return "weight-" + Decimals.text(force);
    }

    /** Fills in the number of a frame or a page. */
    public static String numbered(String pattern, int number) {
        return String.format(Locale.ROOT, pattern, number);
    }

    public static Manifest open(Path file) throws AssetException {
        return ManifestJson.read(file);
    }

    /** Returns one line of summary for each wave set. */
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
        return ManifestJson.toJson(this);
    }

    public byte[] toBytes() {
        return JsonPrinter.print(toJson()).getBytes(StandardCharsets.UTF_8);
    }

    /** Returns every file of the bake except the manifest. */
    public Stream<String> files() {
        return series().flatMap(each -> IntStream.range(0, each.count).mapToObj(i -> numbered(each.pattern, i)));
    }

    /** A sequence of files numbered from 0, or a single file with no number. */
    record Series(String pattern, int count) {}

    Stream<Series> series() {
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
}

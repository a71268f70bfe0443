package spindrift.pipeline.bake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.simulation.TestPresets;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.math.FloatGrid;

/** Tests the contents of a bake's files, read as a game would read them. */
class BakeTest {
    @TempDir
    static Path shared;

    private static Manifest.Sea gale;

    @TempDir
    Path folder;

    @BeforeAll
    static void bakeOnce() throws Exception {
        BakeSettings all = TestBakes.SMALL.with(BakeSettings.NORMALS, true).with(BakeSettings.ATLAS, true);
        gale = TestBakes.write(TestPresets.at(7), all, shared).seas().get(0);
    }

    private static FloatImage read(Path file) throws AssetException {
        return ImageFiles.read(file.toString(), new ImageLimits(8193, 4));
    }

    private static double[] values(FloatGrid plane) {
        return IntStream.range(0, plane.values().length)
                .mapToDouble(i -> plane.values()[i])
                .toArray();
    }

    private static List<double[]> frames(Manifest.WaveSet set, int channel) throws AssetException {
        List<double[]> frames = new ArrayList<>();
        for (int frame = 0; frame < set.frames(); frame++) {
            frames.add(values(read(shared.resolve(set.file(frame))).channel(channel)));
        }
        return frames;
    }

    private static double rms(int count, IntToDoubleFunction value) {
        return Math.sqrt(IntStream.range(0, count)
                .mapToDouble(i -> Math.pow(value.applyAsDouble(i), 2))
                .average()
                .orElseThrow());
    }

    /** Returns the step from the last element to the first, divided by the mean step. */
    private static double seam(int count, IntToDoubleFunction stepFrom) {
        return stepFrom.applyAsDouble(count - 1)
                / IntStream.range(0, count).mapToDouble(stepFrom).average().orElseThrow();
    }

    @Test
    void theSetsLoopAndTileAndTogetherHaveThePresetsHeight() throws AssetException {
        double variance = 0;
        for (Manifest.WaveSet set : gale.sets()) {
            List<double[]> heights = frames(set, 1);
            int size = set.size();
            int count = set.frames();
            for (int frame = 0; frame < count; frame++) {
                assertThat(TestPresets.correlation(heights.get(frame), heights.get((frame + 1) % count)))
                        .isGreaterThan(0.8);
            }
            assertThat(seam(
                            count,
                            frame ->
                                    rms(size * size, i -> heights.get((frame + 1) % count)[i] - heights.get(frame)[i])))
                    .isBetween(0.9, 1.1);
            assertThat(seam(
                            size,
                            x -> rms(size * count, i -> {
                                double[] texels = heights.get(i / size);
                                return texels[i % size * size + (x + 1) % size] - texels[i % size * size + x];
                            })))
                    .isBetween(0.7, 1.3);
            variance += Math.pow(rms(size * size, i -> heights.get(0)[i]), 2);
        }
        assertThat(4 * Math.sqrt(variance)).isCloseTo(4, withinPercentage(5));
    }

    @Test
    void theWavesTravelInThePresetsDirection() throws AssetException {
        List<double[]> heights = frames(gale.sets().get(0), 1);
        FloatGrid first = read(shared.resolve("low/0000.exr")).channel(1);
        int size = first.columns();
        // A crest that moves along v leaves a rise of −v·∇h.
        Vector2d heading = new Vector2d();
        for (int i = 0; i < size * size; i++) {
            int x = i % size;
            int z = i / size;
            double rise = heights.get(1)[i] - heights.get(0)[i];
            heading.sub(
                    rise * (first.get(x + 1, z) - first.get(x - 1, z)),
                    rise * (first.get(x, z + 1) - first.get(x, z - 1)));
        }
        assertThat(Math.toDegrees(Math.atan2(heading.x, -heading.y))).isCloseTo(150, within(15.0));
    }

    @Test
    void foamAccumulatedFromAlphaMatchesMonahansCover() throws AssetException {
        double bare = 1;
        for (Manifest.WaveSet set : gale.sets()) {
            List<double[]> sources = frames(set, 3);
            double kept = Math.exp(-gale.foamDecay() * set.period() / set.frames());
            double[] foam = new double[set.size() * set.size()];
            for (int step = 0; step < 4 * set.frames(); step++) {
                double[] source = sources.get(step % set.frames());
                Arrays.setAll(foam, i -> Math.max(kept * foam[i], source[i]));
            }
            bare *= 1 - Arrays.stream(foam).average().orElseThrow();
        }
        assertThat(100 * (1 - bare)).isBetween(4.4 / 1.5, 4.4 * 1.5);
    }

    @Test
    void theAtlasHoldsEachFrameInAWrappedGutter() throws AssetException {
        Manifest.WaveSet set = gale.sets().get(1);
        Manifest.Atlas atlas = set.atlas().orElseThrow();
        int last = set.frames() - 1;
        int pitch = set.size() + 2 * atlas.gutter();
        FloatGrid page = read(shared.resolve("high-atlas-0.exr")).channel(1);
        FloatGrid frame = read(shared.resolve(set.file(last))).channel(1);
        assertThat(FloatGrid.of(
                                pitch,
                                pitch,
                                (x, y) -> page.get(
                                        last % atlas.columns() * pitch + x, last / atlas.columns() * pitch + y))
                        .values())
                .isEqualTo(FloatGrid.of(
                                pitch,
                                pitch,
                                (x, y) -> frame.get(
                                        Math.floorMod(x - atlas.gutter(), set.size()),
                                        Math.floorMod(y - atlas.gutter(), set.size())))
                        .values());
    }

    @Test
    void aNormalLeansAwayFromTheCrestAndItsGreenPointsUpThePicture() throws AssetException {
        FloatGrid heights = read(shared.resolve("low/0003.exr")).channel(1);
        FloatImage normals = read(shared.resolve("low-normal/0003.png"));
        int size = heights.columns();
        assertThat(TestPresets.correlation(
                        values(normals.channel(0)),
                        values(FloatGrid.of(size, size, (x, y) -> heights.get(x - 1, y) - heights.get(x + 1, y)))))
                .isGreaterThan(0.95);
        assertThat(TestPresets.correlation(
                        values(normals.channel(1)),
                        values(FloatGrid.of(size, size, (x, y) -> heights.get(x, y + 1) - heights.get(x, y - 1)))))
                .isGreaterThan(0.95);
    }

    /** Each engine's axes and the way up of its textures are written out here, and not taken from the manifest. */
    @ParameterizedTest
    @CsvSource({"GODOT, PNG8, 1, 2, 1", "UNITY, PNG16, 1, 2, -1", "UNREAL, EXR, 2, 1, 1", "BLENDER, EXR, 2, 1, -1"})
    void anEngineFindsTheKnownHeightsInItsOwnConventions(
            TargetEngine engine, ImageFormat format, int up, int alongV, int down) throws Exception {
        BakeSettings firstFrame = TestBakes.SMALL
                .with(BakeSettings.ENGINE, engine)
                .with(BakeSettings.FORMAT, format)
                .with(BakeSettings.FRAMES, new Pair(0, 0));
        Manifest.Sea sea =
                TestBakes.write(TestPresets.at(7), firstFrame, folder).seas().get(0);
        assertThat(sea.height()).isEqualTo(engine == TargetEngine.UNREAL ? 400 : 4);
        for (int point = 0; point < 6; point++) {
            Manifest.ReferencePoint known = sea.known().get(point);
            for (int axis = 0; axis < 3; axis++) {
                double found = known.rest().get(axis);
                for (Manifest.WaveSet set : sea.sets()) {
                    FloatGrid texels = read(folder.resolve(set.file(0))).channel(axis);
                    double value = wrapped(
                            texels,
                            known.rest().get(0) / set.tile(),
                            down * known.rest().get(alongV) / set.tile());
                    found += set.offset().get(axis) + set.scale().get(axis) * value;
                }
                assertThat(found)
                        .isCloseTo(
                                axis == up ? known.height() : known.position().get(axis), within(0.01 * sea.height()));
            }
            assertThat(known.height() / sea.height())
                    .isCloseTo(gale.known().get(point).height() / gale.height(), within(1e-5));
        }
    }

    private static double wrapped(FloatGrid texels, double u, double v) {
        int size = texels.columns();
        FloatGrid framed = FloatGrid.of(
                size + 2, size + 2, (x, y) -> texels.get(Math.floorMod(x - 1, size), Math.floorMod(y - 1, size)));
        return framed.at((u - Math.floor(u)) * size + 0.5, (v - Math.floor(v)) * size + 0.5);
    }

    @Test
    void everyKeyIsBakedAndTheirWeightsKeepTheHeightBetween() throws Exception {
        Manifest manifest = TestBakes.write(
                TestPresets.at(7),
                TestBakes.SMALL.with(BakeSettings.EVERY_KEY, true).with(BakeSettings.FRAMES, new Pair(0, 0)),
                folder);
        assertThat(manifest.seas()).extracting(Manifest.Sea::height).containsExactly(0.0, 0.6, 4.0, 14.0);
        assertThat(folder.resolve("force-12/high/0000.exr")).exists();

        List<String> rows = Files.readAllLines(folder.resolve("curves.csv"));
        assertThat(rows).hasSize(242).first().asString().endsWith("weight-0,weight-3,weight-7,weight-12");
        for (String row : rows.subList(1, rows.size())) {
            double[] cells = Arrays.stream(row.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(new Vector3d(0.6 * cells[8], 4 * cells[9], 14 * cells[10]).length())
                    .isCloseTo(cells[1], within(1e-3));
        }
    }

    @Test
    void theRampsTablesAndWindMatchThePreset() throws Exception {
        BufferedImage tint = ImageIO.read(shared.resolve("ramps/tint.png").toFile());
        assertThat(List.of(tint.getRGB(0, 0), tint.getRGB(255, 0))).containsExactly(0xff5fd0c0, 0xff06283d);
        assertThat(EmitterCsv.open(shared.resolve("emitters.csv")).get(0).rows())
                .isEqualTo(Preset.defaults()
                        .get(Preset.WIND)
                        .get(Wind.EMITTERS)
                        .get(0)
                        .get(Emitter.TABLE));
        assertThat(Files.readAllLines(shared.resolve("wind-rms.csv")))
                .hasSize(3601)
                .last()
                .asString()
                .matches("120,-[12]\\d.*");
    }

    @Test
    void theDepthMapIsTheCoastsDepth() throws Exception {
        Preset island = TestPresets.withIsland(TestPresets.at(3));
        Manifest manifest = TestBakes.write(island, TestBakes.SMALL.with(BakeSettings.FRAMES, new Pair(0, 0)), folder);
        Manifest.SupportFile entry = manifest.others().stream()
                .filter(other -> other.file().equals("coast/depth.png"))
                .findFirst()
                .orElseThrow();
        FloatGrid map = read(folder.resolve(entry.file())).channel(0);
        double spacing = entry.width() / (map.columns() - 1);
        assertThat(new Range(entry.range().get(0), entry.range().get(1)).lerp(map.get(300, 170)))
                .isCloseTo(
                        -WorldAssets.of(island).bed().groundHeight(300 * spacing - 2000, 170 * spacing - 2000),
                        within(0.01));
    }

    /** The bits are those of IEEE 754's binary16. */
    @ParameterizedTest
    @CsvSource({
        "0, 0000",
        "1, 3c00",
        "-2, c000",
        "0.333333, 3555",
        "65504, 7bff",
        "1e9, 7bff",
        "6.1035156e-5, 0400",
        "5.96e-8, 0001",
        "1.9999, 4000"
    })
    void halfFloatsAreTheNearest(double value, String bits) {
        assertThat(HexFormat.of().toHexDigits(ImageFormat.EXR.encode(value))).isEqualTo(bits);
    }
}

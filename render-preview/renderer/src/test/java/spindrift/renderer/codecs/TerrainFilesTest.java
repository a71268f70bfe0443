package spindrift.renderer.codecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.RawByteOrder;
import spindrift.presets.file.PresetFiles;
import spindrift.simulation.TestImages;
import spindrift.simulation.assets.CoastLoader;
import spindrift.simulation.coast.HeightmapFile;
import spindrift.simulation.coast.Terrain;

/** The island has a bed at −80 m, and a summit of 300 m at (500, −500). */
class TerrainFilesTest {
    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();

    /** Saves and opens a preset with a heightmap and more fields of its coast, and loads the land. */
    private Terrain terrain(Path heightmap, String fields) throws Exception {
        String json =
                "{'format': 'spindrift', 'version': 1, 'coast': {'heightmap': '%s', 'surf': {'samples': 128}, %s}}"
                        .formatted(heightmap.toString().replace('\\', '/'), fields);
        Path file = Files.writeString(folder.resolve("island.json"), json.replace('\'', '"'));
        PresetFiles.save(PresetFiles.open(file).preset(), file);
        Coast coast = PresetFiles.open(file).preset().get(Preset.COAST).orElseThrow();
        return new CoastLoader()
                .loadBed(coast, List.of(0.0), problems::add)
                .orElseThrow()
                .shore()
                .terrain();
    }

    private Terrain terrain(String name, String fields) throws Exception {
        return terrain(StudioFiles.path("terrain/" + name), fields);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "float32.tif",
                "float64.tif",
                "int16.tif",
                "int32.tif",
                "metres.exr",
                "bigtiff.tif",
                "float32-predictor-2.tif",
                "float32-predictor-3-tiled.tif",
                "int16-predictor-2.tif"
            })
    void floatAndSignedSamplesAreMetres(String name) throws Exception {
        Terrain terrain = terrain(name, "");

        assertThat(terrain.height(500, -500)).isCloseTo(300, within(0.01));
        assertThat(terrain.height(-2000, 2000)).isCloseTo(-80, within(0.01));
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"nodata-9999.tif", "nodata-32768.tif", "nodata-nan.tif"})
    void noDataIsDeepSea(String name) throws Exception {
        Terrain terrain = terrain(name, "");

        assertThat(terrain.height(500, -500)).isCloseTo(300, within(0.01));
        assertThat(terrain.height(-1900, 1900)).isCloseTo(-100, within(0.01));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "metres.exr | 'low': 0, 'high': 1 | 300",
                "float32.tif | 'low': 0, 'high': 0.5 | 150",
                "int16.tif | 'low': -20, 'high': 50 | 50",
                "big-endian.r16 | 'low': -80, 'high': 300, 'byteOrder': 'big' | 300",
                "little-endian.r16 | 'low': -80, 'high': 300 | 300"
            })
    void aGivenRangeIsFollowed(String name, String fields, double summit) throws Exception {
        assertThat(terrain(name, fields).height(500, -500)).isCloseTo(summit, within(0.01));
        assertThat(problems).isEmpty();
    }

    @Test
    void floatsFromZeroToOneRunFromTheDefaultLowToTheDefaultHigh() throws Exception {
        Terrain terrain = terrain(TestImages.exr(folder.resolve("slope.exr"), 5, 5, 0, (x, y) -> x / 4.0), "");

        assertThat(List.of(terrain.height(-2000, 0), terrain.height(2000, 0))).containsExactly(-60.0, 120.0);
    }

    @Test
    void aRawFileInTheWrongByteOrderOrWidthIsReported() throws Exception {
        terrain("big-endian.r16", "");
        terrain(TestImages.raw(folder.resolve("wide.r16"), 128, 32, (x, y) -> Math.sqrt((x + 0.3 * y) / 140)), "");

        assertThat(problems)
                .satisfiesExactly(
                        order -> assertThat(order).contains("byte order is probably wrong"),
                        width -> assertThat(width).contains("RAW width"));
    }

    @ParameterizedTest
    @CsvSource({"zstd.tif, ZSTD", "half.tif, half floats"})
    void whatCannotBeReadIsNamed(String name, String cause) {
        HeightmapFile file =
                new HeightmapFile(StudioFiles.path("terrain/" + name).toString(), 0, RawByteOrder.LITTLE);

        assertThatThrownBy(file::read).hasMessageContaining(cause).hasMessageNotContaining("damaged");
    }
}

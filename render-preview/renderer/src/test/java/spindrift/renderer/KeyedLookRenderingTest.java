package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.Quality;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.simulation.TestPresets;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

class KeyedLookRenderingTest extends RenderTestBase {
    private static final String RED_TINT = "{'stops': [{'at': 0, 'color': '#c02000'}]}";

    private static double redness(Vector3d color) {
        return color.x - color.z;
    }

    private static ArgbImage draw(String fields, CameraMode camera) {
        Preset preset = TestPresets.fromJson(fields);
        return draw(new World(preset, WorldAssets.of(preset), Quality.DRAFT, 0, SeekMode.QUICK), camera.camera());
    }

    @Test
    void aKeyedTintFollowsAStorm() {
        Preset preset = TestPresets.fromJson(
                "'force': 3, 'storm': {}, 'tracks': {'ramps.tint': [{'force': 3, 'value': {}}, {'force': 6, 'value': "
                        + RED_TINT + "}]}");
        DoubleUnaryOperator rednessAt = time -> redness(Pixels.mean(
                draw(
                        new World(preset, WorldAssets.of(preset), Quality.DRAFT, time, SeekMode.QUICK),
                        CameraMode.DOWN.camera(),
                        DisplayMode.TINT),
                0,
                1));

        assertThat(rednessAt.applyAsDouble(0)).isNegative();
        assertThat(rednessAt.applyAsDouble(60)).isCloseTo(0xc0, within(1.0));
    }

    /** The rows are those of the picture in which the colour must show. */
    @ParameterizedTest
    @CsvSource({"water, foamColor, 0.5, 1", "sky, tint, 0, 0.1", "sky, hazeTint, 0.3, 0.45", "sky, sunColor, 0, 1"})
    void aColourReddensItsPartOfThePicture(String section, String setting, double top, double bottom) {
        String fields = "'force': 9, '%s': {'%s': '%s'}";

        Vector3d white =
                Pixels.mean(draw(fields.formatted(section, setting, "#ffffff"), CameraMode.ORBIT), top, bottom);
        Vector3d red = Pixels.mean(draw(fields.formatted(section, setting, "#ff4040"), CameraMode.ORBIT), top, bottom);

        assertThat(redness(red)).isGreaterThan(redness(white) + 3);
        assertThat(red.x).isCloseTo(white.x, within(1.5));
    }

    @Test
    void aZoneShowsAnotherPresetsLookAndBlendsAcrossItsEdge(@TempDir Path folder) throws PresetException {
        Path estuary = folder.resolve("estuary.json");
        PresetFiles.save(TestPresets.fromJson("'ramps': {'tint': " + RED_TINT + "}"), estuary);
        Zone zone = Zone.FORM
                .defaults()
                .with(Zone.LOOK, estuary.toString())
                .with(Zone.RADIUS, 10.0)
                .with(Zone.BLEND, 30.0)
                .with(Zone.WAVES, 1.0);
        // A ship would hide the centre of the zone.
        Preset preset = TestPresets.at(2)
                .with(Preset.SHIPS, List.of())
                .update(Preset.WIND, wind -> wind.with(Wind.ZONES, List.of(zone)));

        ArgbImage tint = draw(new World(preset, Quality.DRAFT, 0), CameraMode.DOWN.camera(), DisplayMode.TINT);

        double[] outwards = IntStream.range(WIDTH / 2, WIDTH)
                .mapToDouble(x -> -redness(Pixels.at(tint, x, HEIGHT / 2)))
                .toArray();
        assertThat(outwards[0]).isCloseTo(-0xc0, within(1.0));
        assertThat(outwards[outwards.length - 1]).isCloseTo(0x3d - 0x06, within(1.0));
        assertThat(Arrays.stream(outwards)
                        .filter(value -> value > -150 && value < 20)
                        .count())
                .isGreaterThan(5);
    }
}

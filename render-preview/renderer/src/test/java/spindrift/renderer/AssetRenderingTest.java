package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssetLoader;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.frame.DisplayMode;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.world.World;

/** The artist's heightmaps, foam maps and skies, as they are drawn. */
class AssetRenderingTest extends RenderTestBase {
    /** Looks down on {@link #beach} from the waterline, near the top, to some 750 m out. */
    private static final Camera OVER_BEACH = new Camera(CameraMode.DOWN, 0, -90, 1000, 0, 360);

    @TempDir
    Path folder;

    /** Returns a calm over a shelf so shallow that the bed still shows where the levels of detail meet. */
    private Preset beach() throws IOException {
        return TestPresets.withCoast(
                TestPresets.empty(0),
                TestImages.png(folder.resolve("beach.png"), 2, 2, (x, y) -> 1 - y),
                4000,
                -24,
                24);
    }

    @Test
    void theShallowEndOfTheTintRampColoursOnlyTheShallows() throws IOException {
        Preset edited = beach().update(
                        Preset.RAMPS,
                        ramps -> ramps.update(
                                Ramps.TINT,
                                tint -> tint.with(
                                        tint.form().stops(),
                                        List.of(
                                                tint.form().stop(0.25, Rgb.of(0xff0000)),
                                                tint.form().stop(0.4, tint.at(0.4)),
                                                tint.form().stop(1, tint.at(1))))));
        ArgbImage before = draw(beach(), OVER_BEACH);
        ArgbImage after = draw(edited, OVER_BEACH);

        assertThat(Pixels.difference(before, after, 0.15, 0.3)).isGreaterThan(50);
        assertThat(Pixels.difference(before, after, 0.75, 1)).isLessThan(1.5);
    }

    @Test
    void thereIsNoSeamWhereTheLevelsOfDetailMeet() throws IOException {
        World world = new World(beach(), Quality.NORMAL, 0);
        ArgbImage levels = draw(world, OVER_BEACH, DisplayMode.LOD);
        ArgbImage picture = draw(world, OVER_BEACH);

        assertThat(Pixels.mean(levels, 0.3, 0.35).maxComponent())
                .as("LOD 0 is green")
                .isEqualTo(1);
        assertThat(Pixels.mean(levels, 0.75, 0.8).maxComponent())
                .as("LOD 1 is blue")
                .isEqualTo(2);
        for (int row = HEIGHT / 2; row < 0.75 * HEIGHT; row++) {
            Vector3d above = Pixels.mean(picture, (row + 0.5) / HEIGHT, (row + 1.5) / HEIGHT);
            assertThat(above.distance(Pixels.mean(picture, (row + 1.5) / HEIGHT, (row + 2.5) / HEIGHT)))
                    .as("row %d", row)
                    .isLessThan(3);
        }
    }

    @Test
    void theLandIsReflected() {
        Preset calm = TestPresets.empty(0);
        Camera camera = CameraMode.ORBIT.camera();
        ArgbImage with =
                draw(new World(TestPresets.withIsland(calm), Quality.NORMAL, 0), camera, DisplayMode.REFLECTION);
        ArgbImage without = draw(new World(calm, Quality.NORMAL, 0), camera, DisplayMode.REFLECTION);

        assertThat(Pixels.mean(with, 0.45, 0.5).z).isLessThan(0.8 * Pixels.mean(without, 0.45, 0.5).z);
    }

    @Test
    void customFoamMapsReplaceTheBuiltInOnes() throws IOException {
        String black =
                TestImages.png(folder.resolve("black.png"), 5, 3, (x, y) -> 0).toString();
        FoamMaps none = FoamMaps.FORM
                .defaults()
                .with(FoamMaps.COARSE, black)
                .with(FoamMaps.SPARSE, black)
                .with(FoamMaps.MEDIUM, black);
        Camera camera = CameraMode.DOWN.camera();

        assertThat(Pixels.mean(draw(new World(TestPresets.empty(9), Quality.NORMAL, 0), camera, DisplayMode.FOAM), 0, 1)
                        .x)
                .isGreaterThan(20);
        assertThat(Pixels.mean(
                                draw(
                                        new World(
                                                TestPresets.withWater(TestPresets.empty(9), Water.FOAM_MAPS, none),
                                                Quality.NORMAL,
                                                0),
                                        camera,
                                        DisplayMode.FOAM),
                                0,
                                1)
                        .x)
                .isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sky.hdr", "sky.exr"})
    void aSkyImageIsDrawnAndReflectedAtItsBearing(String name) throws IOException {
        FloatGrid.Generator brightMiddle = (x, y) -> Math.abs(x - 31.5) < 16 ? 0.8 : 0.1;
        Path file = name.endsWith("hdr")
                ? TestImages.hdr(folder.resolve(name), 64, 32, brightMiddle)
                : TestImages.exr(folder.resolve(name), 64, 32, 0, brightMiddle);
        Preset preset = TestPresets.empty(0)
                .update(Preset.SKY, sky -> sky.with(Sky.IMAGE, file.toString()).with(Sky.IMAGE_BEARING, 90.0));

        ArgbImage east = draw(preset, new Camera(CameraMode.ORBIT, 90, 0, 84, 0, 0));
        ArgbImage west = draw(preset, new Camera(CameraMode.ORBIT, 270, 0, 84, 0, 0));

        assertThat(Pixels.mean(east, 0, 0.4).x).isGreaterThan(1.8 * Pixels.mean(west, 0, 0.4).x);
        assertThat(Pixels.mean(east, 0.55, 0.7).x).isGreaterThan(1.8 * Pixels.mean(west, 0.55, 0.7).x);
    }

    @Test
    void aMissingFileIsReportedAndThenLoadedOnceItExists() throws IOException {
        Path file = folder.resolve("bay.png");
        SceneAssets.Request request =
                SceneAssets.Request.of(TestPresets.withCoast(TestPresets.empty(0), file, 500, -10, 10));
        SceneAssetLoader loader = new SceneAssetLoader();
        assertThat(loader.load(request).problems()).singleElement().asString().contains("bay.png", "does not exist");

        TestImages.png(file, 2, 2, (x, y) -> x);

        assertThat(loader.load(request).problems()).isEmpty();
        assertThat(loader.load(request).world().bed().isDry(100, 0)).isTrue();
    }
}

package spindrift.pipeline.bake.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.pipeline.bake.BakeSettings;
import spindrift.pipeline.bake.TestBakes;
import spindrift.pipeline.bake.manifest.Manifest;
import spindrift.pipeline.bake.manifest.TargetEngine;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.renderer.Pixels;
import spindrift.renderer.RenderTestBase;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.Projection;
import spindrift.simulation.TestPresets;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.SeekMode;
import spindrift.simulation.world.World;

/** Tests playing a bake instead of the live sea. */
class BakePlaybackTest extends RenderTestBase {
    @TempDir
    static Path folder;

    private static Manifest.Sea sea;
    private static WorldAssets playing;

    @BeforeAll
    static void bakeOnce() throws Exception {
        sea = TestBakes.write(TestPresets.at(7), TestBakes.SMALL.with(BakeSettings.ENGINE, TargetEngine.UNREAL), folder)
                .seas()
                .get(0);
        playing = WorldAssets.of(TestPresets.at(7)).withBake(LoadedBake.open(folder));
    }

    @Test
    void itsWaterIsAtTheKnownHeights() {
        World world = new World(TestPresets.empty(7), playing, Quality.DRAFT, 0, SeekMode.NORMAL);
        for (Manifest.ReferencePoint known : sea.known()) {
            if (known.time() != world.time()) {
                world.seek(world.preset(), known.time(), SeekMode.QUICK);
            }
            assertThat(world.surface()
                            .waves()
                            .height(
                                    known.position().get(0) / 100,
                                    known.position().get(1) / 100))
                    .isCloseTo(known.height() / 100, within(0.01));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.13, 20.4, -7})
    void theReferenceSamplerMatchesTheSimulatedSurface(double time) {
        World world = new World(TestPresets.empty(7), playing, Quality.NORMAL, time, SeekMode.NORMAL);
        Camera camera = new Camera(CameraMode.ORBIT, 20, -50, 25, 0, 0);
        draw(world, camera);
        assertOnTheSurface(renderer.readGBuffer(), world, camera);
    }

    /** Asserts that the water in a G-buffer lies on the simulated surface. */
    static void assertOnTheSurface(float[] hits, World world, Camera camera) {
        CameraPose eye = CameraPose.of(camera, world);
        Projection projection = new Projection(eye, FrameSettings.plain(camera, WIDTH, HEIGHT));
        for (int i = 0; i < WIDTH * HEIGHT; i += 997) {
            Vector3d ray = projection
                    .ray(2 * (i % WIDTH + 0.5) / WIDTH - 1, 1 - 2 * (Math.floorDiv(i, WIDTH) + 0.5) / HEIGHT)
                    .normalize();
            Vector3d water = world.surface()
                    .waves()
                    .displacement(hits[4 * i], hits[4 * i + 1], new Vector3d())
                    .add(hits[4 * i], 0, hits[4 * i + 1]);
            assertThat(water.sub(eye.position()).cross(ray).length()).isLessThan(0.08);
        }
    }

    @Test
    void editingThePresetChangesFoamDecayButNotTheBakedWaves() {
        World world = new World(TestPresets.empty(7), playing, Quality.DRAFT, 0, SeekMode.NORMAL);
        double cover = world.surface().whitecapCover();
        double height = world.surface().waves().height(3, 4);
        world.edit(TestPresets.withKey(
                TestPresets.withKey(TestPresets.empty(7), SeaKey.HEIGHT, 1), SeaKey.FOAM_DECAY, 0.1));
        assertThat(world.surface().whitecapCover()).isGreaterThan(1.5 * cover);
        assertThat(world.surface().waves().height(3, 4)).isEqualTo(height);
    }

    @Test
    void aBakeWithPeakedAndLeaningCrestsShowsAboutAsMuchFoamAsTheLiveSea(@TempDir Path other) throws Exception {
        Preset preset = Library.open("open-sea").preset().with(Preset.SHIPS, List.of());
        TestBakes.write(preset, TestBakes.SMALL, other);
        WorldAssets live = WorldAssets.of(preset);

        assertThat(foamShown(preset, live.withBake(LoadedBake.open(other))) / foamShown(preset, live))
                .isBetween(0.5, 1.5);
    }

    private static double foamShown(Preset preset, WorldAssets assets) {
        World world = new World(preset, assets, Quality.DRAFT, 0, SeekMode.QUICK);
        Camera above = new Camera(CameraMode.DOWN, 0, -90, 300, 0, 0);
        return Pixels.mean(draw(world, above, DisplayMode.FOAM_DENSITY), 0, 1).x;
    }

    @Test
    void switchingBackRestoresTheLiveSea() {
        World world = new World(TestPresets.empty(7), Quality.NORMAL, 0);
        WorldAssets live = world.assets();
        ArgbImage before = draw(world, CameraMode.ORBIT.camera());
        world.setAssets(playing);
        assertThat(Pixels.difference(before, draw(world, CameraMode.ORBIT.camera()), 0.6, 1))
                .isGreaterThan(5);
        world.setAssets(live);
        assertThat(draw(world, CameraMode.ORBIT.camera()).pixels()).isEqualTo(before.pixels());
    }
}

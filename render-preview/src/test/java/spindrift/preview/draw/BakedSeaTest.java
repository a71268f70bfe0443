package spindrift.preview.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Bakes;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.asset.Picture;
import spindrift.preview.bake.BakeSettings;
import spindrift.preview.camera.Camera;
import spindrift.preview.camera.Eye;
import spindrift.preview.camera.View;
import spindrift.preview.flipbook.Engine;
import spindrift.preview.flipbook.Flipbook;
import spindrift.preview.flipbook.Manifest;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.world.World;

/** A bake in place of the live sea. */
class BakedSeaTest extends Rendering {
    @TempDir
    static Path folder;

    private static Manifest.Sea sea;
    private static Scenery playing;

    @BeforeAll
    static void bakeOnce() throws Exception {
        sea = Bakes.write(Seas.at(7), Bakes.SMALL.with(BakeSettings.ENGINE, Engine.UNREAL), folder)
                .seas()
                .get(0);
        playing = Scenery.of(Seas.at(7)).playing(Flipbook.open(folder));
    }

    @Test
    void itsWaterIsAtTheKnownHeights() {
        World world = new World(Seas.empty(7), playing, Quality.DRAFT, 0);
        for (Manifest.Known known : sea.known()) {
            if (known.time() != world.time()) {
                world.skim(known.time());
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
    void theReferenceSamplerDrawsTheWaterThatShipsFeel(double time) {
        World world = new World(Seas.empty(7), playing, Quality.NORMAL, time);
        Camera camera = new Camera(View.ORBIT, 20, -50, 25, 0, 0);
        draw(world, camera);
        float[] hits = renderer.hits();
        Eye eye = Eye.of(camera, world);
        Lens lens = new Lens(eye, Shot.plain(camera, WIDTH, HEIGHT));
        for (int i = 0; i < WIDTH * HEIGHT; i += 997) {
            Vector3d ray = lens.ray(2 * (i % WIDTH + 0.5) / WIDTH - 1, 1 - 2 * (Math.floorDiv(i, WIDTH) + 0.5) / HEIGHT)
                    .normalize();
            Vector3d water = world.surface()
                    .waves()
                    .displacement(hits[4 * i], hits[4 * i + 1], new Vector3d())
                    .add(hits[4 * i], 0, hits[4 * i + 1]);
            assertThat(water.sub(eye.position()).cross(ray).length()).isLessThan(0.08);
        }
    }

    @Test
    void itsFoamFadesAsThePresetNowSaysAndItsWavesStay() {
        World world = new World(Seas.empty(7), playing, Quality.DRAFT, 0);
        double cover = world.surface().whitecapCover();
        double height = world.surface().waves().height(3, 4);
        world.edit(Seas.withKey(Seas.withKey(Seas.empty(7), SeaKey.HEIGHT, 1), SeaKey.FOAM_DECAY, 0.1));
        assertThat(world.surface().whitecapCover()).isGreaterThan(1.5 * cover);
        assertThat(world.surface().waves().height(3, 4)).isEqualTo(height);
    }

    @Test
    void theLiveSeaComesBackAsItWas() {
        World world = new World(Seas.empty(7), Quality.NORMAL, 0);
        Scenery live = world.scenery();
        Picture before = draw(world, View.ORBIT.camera());
        world.setScenery(playing);
        assertThat(Pixels.difference(before, draw(world, View.ORBIT.camera()), 0.6, 1))
                .isGreaterThan(5);
        world.setScenery(live);
        assertThat(draw(world, View.ORBIT.camera()).pixels()).isEqualTo(before.pixels());
    }
}

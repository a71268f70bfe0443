package spindrift.preview.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Plants;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.Camera;
import spindrift.preview.camera.View;
import spindrift.preview.world.World;

class WindTest extends Rendering {
    @Test
    void gustPatchesChangeTheLightButNotTheShapeOfTheWater() {
        Preset even = Seas.withWind(Seas.empty(4), Wind.PATCHES, 0.0);
        Camera camera = new Camera(View.ORBIT, 100, -12, 200, 0, 0);
        Picture plain = draw(even, camera);
        float[] shape = renderer.hits();

        assertThat(Pixels.difference(plain, draw(Seas.withWind(even, Wind.PATCHES, 0.8), camera), 0.3, 1))
                .isGreaterThan(5);
        assertThat(renderer.hits()).isEqualTo(shape);
    }

    @Test
    void treesStandStillInACalmAndSwayInAGale() {
        assertThat(sway(0)).isZero();
        assertThat(sway(9)).isGreaterThan(0.5);
    }

    /** How much a wood changes in half a second, in a view that draws no rain and no spray. */
    private static double sway(double force) {
        Coast wooded = Coast.FORM.defaults().update(Coast.PLANTS, plants -> plants.with(Plants.TREES, 1.0));
        World world = new World(Seas.empty(force).with(Preset.COAST, Optional.of(wooded)), Quality.DRAFT, 0);
        Camera camera = new Camera(View.DOWN, 0, -60, 170, -420, -900);
        Picture before = draw(world, camera, Display.TINT);
        world.advance(world.preset(), 0.5);
        return Pixels.difference(before, draw(world, camera, Display.TINT), 0, 1);
    }

    @ParameterizedTest
    @EnumSource
    void eachOverlayDrawsSomething(Overlay overlay) {
        World world = new World(Seas.withWind(Seas.at(5), Wind.ZONES, List.of(Zone.FORM.defaults())), Quality.DRAFT, 0);
        Picture plain = draw(world, View.ORBIT.camera());
        Picture marked = new Picture(WIDTH, HEIGHT);
        renderer.draw(
                world, new Shot(View.ORBIT.camera(), Display.ALL, Marks.NONE.showing(overlay, true), WIDTH, HEIGHT));
        renderer.read(marked);

        assertThat(Pixels.difference(plain, marked, 0, 1)).isGreaterThan(0.05);
    }
}

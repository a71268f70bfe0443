package spindrift.preview.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.presets.water.Ramps;
import spindrift.preview.Quality;
import spindrift.preview.Seas;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.Camera;
import spindrift.preview.camera.Eye;
import spindrift.preview.camera.View;
import spindrift.preview.ship.Helm;
import spindrift.preview.world.World;

class ShipsTest extends Rendering {
    private static Camera above(double height, double x, double z) {
        return new Camera(View.DOWN, 0, -90, height, x, z);
    }

    private static World world(Preset preset) {
        return new World(preset, Quality.NORMAL, 0);
    }

    @Test
    void aWakeOfFoamLiesAsternAndNotAhead() {
        World world = world(Seas.withKey(Seas.at(5), SeaKey.HEIGHT, 0));

        assertThat(Pixels.mean(draw(world, above(12, -35, 0), Display.FOAM_DENSITY), 0, 1).x)
                .isGreaterThan(20);
        assertThat(Pixels.mean(draw(world, above(12, 45, 0), Display.FOAM_DENSITY), 0, 1).x)
                .isLessThan(1);
    }

    @Test
    void aShipShadesTheWaterAwayFromTheSun() {
        World world = world(Seas.at(0));

        double shaded = Pixels.mean(draw(world, above(6, 28, 1), Display.DIFFUSE), 0, 1).x;
        assertThat(shaded).isLessThan(0.85 * Pixels.mean(draw(world, above(6, -28, 1), Display.DIFFUSE), 0, 1).x);
    }

    @Test
    void noSeaShowsInsideAnOpenBoatThatLiesDeeperThanItsFloor() {
        Ship laden = Seas.anchored(Hull.BOAT, 0, 0, 0)
                .with(Ship.SAILS, Sails.FURLED)
                .update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.MASS, 1.6));
        Picture picture = draw(
                world(withFlatRamp(Seas.withShips(0, laden), Ramps.TINT, Rgb.of(0x0000ff))),
                above(20, 0, 0),
                Display.TINT);

        assertThat(Pixels.at(picture, WIDTH / 4, HEIGHT / 2).z).isEqualTo(255);
        assertThat(IntStream.range(-12, 20).mapToDouble(y -> Pixels.at(picture, WIDTH / 2 + 4, HEIGHT / 2 + y).z))
                .allMatch(blue -> blue < 200);
    }

    @Test
    void theAimingBandIsRedAndOnlyOnTheAimedSide() {
        World world = world(Seas.at(7));
        world.fleet().setHelm(Helm.NONE.takenOn(0, Sails.FULL).aimingTo(1));

        assertThat(Pixels.mean(draw(world, above(12, 0, 90)), 0.3, 0.7).maxComponent())
                .isZero();
        assertThat(Pixels.mean(draw(world, above(12, 0, -90)), 0.3, 0.7).maxComponent())
                .isNotZero();
    }

    /** The heights that were drawn are read back from the pass that notes which water each pixel shows. */
    @ParameterizedTest
    @ValueSource(doubles = {3, 7, 12})
    void theDrawnSurfaceIsTheOneThatIsQueried(double force) {
        World world = world(Seas.empty(force));
        double height = world.seaState().height();
        Shot shot = new Shot(new Camera(View.ORBIT, 20, -35, 6 * height, 0, 0), Display.ALL, Marks.NONE, 640, 360);
        renderer.draw(world, shot);
        float[] hits = renderer.hits();
        Lens lens = new Lens(Eye.of(shot.camera(), world), shot);

        double meanSquare = IntStream.iterate(640 * 120, i -> i < 640 * 360, i -> i + 37)
                .mapToDouble(i -> {
                    Vector3d drawn = lens.ray(
                                    2 * (i % 640 + 0.5) / 640 - 1, 1 - 2 * (Math.floorDiv(i, 640) + 0.5) / 360)
                            .mul(hits[4 * i + 3])
                            .add(lens.position());
                    return Math.pow(drawn.y - world.surface().waves().height(drawn.x, drawn.z), 2);
                })
                .average()
                .orElseThrow();

        assertThat(Math.sqrt(meanSquare)).isLessThan(0.02 * height);
    }
}

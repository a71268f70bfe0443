package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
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
import spindrift.presets.ship.Wake;
import spindrift.presets.water.Ramps;
import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.OverlaySettings;
import spindrift.renderer.frame.Projection;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.ship.HelmInput;
import spindrift.simulation.world.World;

class ShipRenderingTest extends RenderTestBase {
    private static Camera above(double height, double x, double z) {
        return new Camera(CameraMode.DOWN, 0, -90, height, x, z);
    }

    private static World world(Preset preset) {
        return new World(preset, Quality.NORMAL, 0);
    }

    @Test
    void aWakeOfFoamLiesAsternAndNotAhead() {
        World world = world(TestPresets.withKey(TestPresets.at(5), SeaKey.HEIGHT, 0));

        assertThat(Pixels.mean(draw(world, above(12, -35, 0), DisplayMode.FOAM_DENSITY), 0, 1).x)
                .isGreaterThan(20);
        assertThat(Pixels.mean(draw(world, above(12, 45, 0), DisplayMode.FOAM_DENSITY), 0, 1).x)
                .isLessThan(1);
    }

    /** Kelvin's angle is asin(1/3), which is 19.5°. The ship heads along +X. */
    @Test
    void theArmsOfAWakeLieAtKelvinsAngle() {
        Preset flat = TestPresets.withKey(TestPresets.at(5), SeaKey.HEIGHT, 0);
        World world = world(flat.update(
                Preset.WAKE, wake -> wake.with(Wake.KELVIN_WAVES, 2.0).with(Wake.KELVIN_LENGTH, 8.0)));
        double astern = 90;
        DoubleUnaryOperator foamAt = degrees -> {
            Camera camera = above(12, 15 - astern, astern * Math.tan(Math.toRadians(degrees)));
            return Pixels.mean(draw(world, camera, DisplayMode.FOAM_DENSITY), 0, 1).x;
        };
        assertThat(foamAt.applyAsDouble(19.5)).isGreaterThan(20 + 2 * foamAt.applyAsDouble(11));
        assertThat(foamAt.applyAsDouble(-19.5)).isGreaterThan(20);
        assertThat(foamAt.applyAsDouble(28)).isLessThan(2);
    }

    @Test
    void aDeckIsDarkerWhenItIsWet() {
        Preset dry = TestPresets.withKey(TestPresets.at(10), SeaKey.HEIGHT, 0);
        Preset wet = dry.update(Preset.WAKE, wake -> wake.with(Wake.WETNESS, 1.0));
        Camera lookingDown = new Camera(CameraMode.DECK, 30, -50, 0.4, 0, 0);
        for (Quality quality : List.of(Quality.NORMAL, Quality.HIGH)) {
            double dryRed = Pixels.mean(draw(new World(dry, quality, 0), lookingDown), 0, 1).x;
            assertThat(Pixels.mean(draw(new World(wet, quality, 0), lookingDown), 0, 1).x)
                    .isLessThan(0.9 * dryRed);
        }
    }

    @Test
    void aShipShadesTheWaterAwayFromTheSun() {
        World world = world(TestPresets.at(0));

        double shaded = Pixels.mean(draw(world, above(6, 28, 1), DisplayMode.DIFFUSE), 0, 1).x;
        assertThat(shaded).isLessThan(0.85 * Pixels.mean(draw(world, above(6, -28, 1), DisplayMode.DIFFUSE), 0, 1).x);
    }

    @Test
    void noWaterShowsInsideABoatWhoseFloorIsBelowTheWaterline() {
        Ship laden = TestPresets.anchored(Hull.BOAT, 0, 0, 0)
                .with(Ship.SAILS, Sails.FURLED)
                .update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.MASS, 1.6));
        ArgbImage picture = draw(
                world(withFlatRamp(TestPresets.withShips(0, laden), Ramps.TINT, Rgb.of(0x0000ff))),
                above(20, 0, 0),
                DisplayMode.TINT);

        assertThat(Pixels.at(picture, WIDTH / 4, HEIGHT / 2).z).isEqualTo(255);
        assertThat(IntStream.range(-12, 20).mapToDouble(y -> Pixels.at(picture, WIDTH / 2 + 4, HEIGHT / 2 + y).z))
                .allMatch(blue -> blue < 200);
    }

    @Test
    void theAimingBandIsRedAndOnlyOnTheAimedSide() {
        World world = world(TestPresets.at(7));
        world.fleet().setHelm(HelmInput.NONE.controlling(0, Sails.FULL).aimedTo(1));

        assertThat(Pixels.mean(draw(world, above(12, 0, 90)), 0.3, 0.7).maxComponent())
                .isZero();
        assertThat(Pixels.mean(draw(world, above(12, 0, -90)), 0.3, 0.7).maxComponent())
                .isNotZero();
    }

    /** The rendered heights are read back from the G-buffer. */
    @ParameterizedTest
    @ValueSource(doubles = {3, 7, 12})
    void theRenderedSurfaceMatchesTheQueriedHeights(double force) {
        World world = world(TestPresets.empty(force));
        double height = world.seaState().height();
        FrameSettings settings = new FrameSettings(
                new Camera(CameraMode.ORBIT, 20, -35, 6 * height, 0, 0),
                DisplayMode.ALL,
                OverlaySettings.NONE,
                640,
                360);
        renderer.draw(world, assetsOf(world), settings);
        float[] gBuffer = renderer.readGBuffer();
        Projection projection = new Projection(CameraPose.of(settings.camera(), world), settings);

        double meanSquare = IntStream.iterate(640 * 120, i -> i < 640 * 360, i -> i + 37)
                .mapToDouble(i -> {
                    Vector3d drawn = projection
                            .ray(2 * (i % 640 + 0.5) / 640 - 1, 1 - 2 * (Math.floorDiv(i, 640) + 0.5) / 360)
                            .mul(gBuffer[4 * i + 3])
                            .add(projection.position());
                    return Math.pow(drawn.y - world.surface().waves().height(drawn.x, drawn.z), 2);
                })
                .average()
                .orElseThrow();

        assertThat(Math.sqrt(meanSquare)).isLessThan(0.02 * height);
    }
}

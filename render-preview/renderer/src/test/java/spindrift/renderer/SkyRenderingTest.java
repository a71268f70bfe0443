package spindrift.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.Quality;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.lighting.Daylight;
import spindrift.simulation.TestPresets;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;

/** The storm's clouds, their shadows, squalls and night, measured in small pictures. */
class SkyRenderingTest extends RenderTestBase {
    private static final double BEARING = 325;

    /** The horizon is across the middle of its picture. */
    private static final Camera LEVEL = new Camera(CameraMode.ORBIT, BEARING, 0, 84, 0, 0);

    private static final Camera HIGH = new Camera(CameraMode.ORBIT, BEARING, -60, 1500, 0, 0);

    private static Preset with(Preset preset, Parameter<Sky, Double> setting, double value) {
        return preset.update(Preset.SKY, sky -> sky.with(setting, value));
    }

    private static Preset underCloud(double force, double cloud) {
        WeatherKey weather = Sky.KEYS.at(Sky.FORM.defaults(), 0).with(WeatherKey.CLOUD, cloud);
        return TestPresets.empty(force).update(Preset.SKY, sky -> sky.with(Sky.KEYS.keys(), List.of(weather)));
    }

    private static Preset night() {
        return with(with(underCloud(3, 0), Sky.SUN_HEIGHT, -15), Sky.MOON_DIRECTION, BEARING);
    }

    private static ArgbImage drawAt(Preset preset, double time) {
        return draw(new World(preset, Quality.NORMAL, time), LEVEL);
    }

    private static double brightness(ArgbImage picture, double top, double bottom) {
        return Pixels.mean(picture, top, bottom).dot(Daylight.LUMINANCE);
    }

    @Test
    void stormCloudsDarkenTheSkyAndLeaveALighterBandAtTheHorizon() {
        Preset overcast = underCloud(3, 0.9);
        ArgbImage storm = draw(with(overcast, Sky.STORM_CLOUDS, 1), LEVEL);

        assertThat(brightness(storm, 0, 0.3)).isLessThan(0.8 * brightness(draw(overcast, LEVEL), 0, 0.3));
        assertThat(brightness(storm, 0.46, 0.49)).isGreaterThan(1.5 * brightness(storm, 0, 0.3));
    }

    @Test
    void stormCloudsMoveWithTheWindAndAreTheSameAtTheSameTime() {
        Preset storm = with(underCloud(5, 0.9), Sky.STORM_CLOUDS, 1);
        ArgbImage first = drawAt(storm, 0);

        assertThat(Pixels.difference(first, drawAt(storm, 30), 0, 0.4)).isGreaterThan(5);
        assertThat(drawAt(storm, 0).pixels()).isEqualTo(first.pixels());
    }

    @Test
    void cloudShadowsShowUnderBrokenCloudAndNotUnderAClearSky() {
        assertThat(changeByShadows(underCloud(3, 0.45))).isGreaterThan(4);
        assertThat(changeByShadows(underCloud(3, 0))).isLessThan(0.1);
    }

    private static double changeByShadows(Preset preset) {
        return Pixels.difference(draw(preset, HIGH), draw(with(preset, Sky.CLOUD_SHADOWS, 1), HIGH), 0, 1);
    }

    @Test
    void squallsDarkenTheLowSkyAndNotTheHighSky() {
        Preset overcast = underCloud(3, 0.9);
        ArgbImage dry = draw(overcast, LEVEL);
        ArgbImage squally = draw(with(overcast, Sky.SQUALLS, 1), LEVEL);

        assertThat(brightness(squally, 0.44, 0.49)).isLessThan(brightness(dry, 0.44, 0.49) - 10);
        assertThat(Pixels.difference(dry, squally, 0, 0.1)).isLessThan(0.1);
    }

    @Test
    void aRainyZoneShowsFromOutsideOnlyWhenTheCameraFacesIt() {
        Preset dry = with(underCloud(3, 0), Sky.SQUALLS, 0.1);
        Zone ahead = Zone.storm().with(Zone.WAVES, 1.0).with(Zone.POSITION, new Pair(-1100, -1600));
        Zone behind = ahead.with(Zone.POSITION, new Pair(1100, 1600));

        assertThat(changeInSky(dry, ahead)).isGreaterThan(5);
        assertThat(changeInSky(dry, behind)).isZero();
    }

    private static double changeInSky(Preset preset, Zone zone) {
        Preset rainy = TestPresets.withWind(preset, Wind.ZONES, List.of(zone));
        return Pixels.difference(draw(preset, LEVEL), draw(rainy, LEVEL), 0, 0.45);
    }

    @Test
    void nightIsDarkAndBlueAndOnlyALitMoonMakesAGlitterPath() {
        ArgbImage full = draw(night(), LEVEL);
        ArgbImage newMoon = draw(with(night(), Sky.MOON_PHASE, 0), LEVEL);
        ArgbImage moonSet = draw(with(night(), Sky.MOON_HEIGHT, -5), LEVEL);
        Vector3d sky = Pixels.mean(full, 0, 0.45);

        assertThat(brightness(full, 0, 0.45)).isBetween(15.0, 70.0);
        assertThat(sky.z).isGreaterThan(1.3 * sky.x);
        assertThat(brightness(full, 0.55, 0.8)).isGreaterThan(1.5 * brightness(newMoon, 0.55, 0.8));
        assertThat(Pixels.difference(newMoon, moonSet, 0.55, 1)).isLessThan(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-3, -8})
    void nightFallsWithoutAJump(double sunHeight) {
        Preset dusk = with(underCloud(3, 0.3), Sky.MOON_DIRECTION, BEARING);
        ArgbImage before = draw(with(dusk, Sky.SUN_HEIGHT, sunHeight + 0.01), LEVEL);
        ArgbImage after = draw(with(dusk, Sky.SUN_HEIGHT, sunHeight - 0.01), LEVEL);

        assertThat(Pixels.difference(before, after, 0, 1)).isLessThan(2);
    }
}

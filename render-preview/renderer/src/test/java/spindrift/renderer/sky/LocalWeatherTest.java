package spindrift.renderer.sky;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.ship.Hull;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.Quality;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.simulation.TestPresets;
import spindrift.simulation.world.World;

class LocalWeatherTest {
    @Test
    void aZoneAroundTheListenerAddsItsHaze() {
        Preset open = TestPresets.withShips(7, TestPresets.anchored(Hull.BRIG, 0, 0, 0));
        Preset hazy = TestPresets.withWind(
                open, Wind.ZONES, List.of(Zone.FORM.defaults().with(Zone.HAZE, 0.5)));
        World world = new World(hazy, Quality.DRAFT, 0);

        LocalWeather local = LocalWeather.of(world.snapshot(), CameraPose.of(CameraMode.ORBIT.camera(), world));

        assertThat(local.weather().get(WeatherKey.HAZE))
                .isEqualTo(open.weather().get(WeatherKey.HAZE) + 0.5);
    }
}

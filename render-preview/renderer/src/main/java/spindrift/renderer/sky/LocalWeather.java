package spindrift.renderer.sky;

import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.wind.Zone;
import spindrift.renderer.camera.CameraListener;
import spindrift.renderer.camera.CameraPose;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.world.WorldSnapshot;

/**
 * The weather at the listener, zones included.
 *
 * @param exposure in stops
 */
public record LocalWeather(WeatherKey weather, double exposure) {
    /** Any change redraws the sky, so a zone's effect is quantized to steps too small to see. */
    private static final double STEPS = 200;

    public static LocalWeather of(WorldSnapshot world, CameraPose cameraPose) {
        Preset preset = world.preset();

        Vector3dc listener = CameraListener.isUsedBy(preset)
                ? cameraPose.position()
                : world.sound().listener().position();
        ToDoubleFunction<Parameter<Zone, Double>> change = setting ->
                Math.round(STEPS * world.sea().zones().blend(listener, 0, zone -> zone.get(setting))) / STEPS;
        WeatherKey weather = preset.weather();
        for (Map.Entry<Parameter<WeatherKey, Double>, Parameter<Zone, Double>> pair : Map.of(
                        WeatherKey.CLOUD, Zone.CLOUD, WeatherKey.HAZE, Zone.HAZE, WeatherKey.RAIN, Zone.RAIN)
                .entrySet()) {
            weather = weather.update(
                    pair.getKey(), outside -> ShaderMath.saturate(outside + change.applyAsDouble(pair.getValue())));
        }
        return new LocalWeather(weather, preset.get(Preset.SKY).get(Sky.EXPOSURE) + change.applyAsDouble(Zone.LIGHT));
    }
}

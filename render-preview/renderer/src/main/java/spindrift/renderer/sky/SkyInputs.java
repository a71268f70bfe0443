package spindrift.renderer.sky;

import java.util.Optional;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.simulation.world.WorldSnapshot;

/** The values that the sky's maps are drawn from. The maps are redrawn when they change. */
record SkyInputs(Sky sky, WeatherKey weather, Optional<PanoramaImage> image, int reflectionMapSize) {
    /** Leaves out the exposure, which is applied later, and the force, which only says where the weather is keyed. */
    static SkyInputs of(WorldSnapshot world, WeatherKey weather, Optional<PanoramaImage> image) {
        return new SkyInputs(
                world.preset().get(Preset.SKY).with(Sky.EXPOSURE, 0.0),
                weather.with(WeatherKey.FORCE, 0.0),
                image,
                world.quality().skyMapSize());
    }
}

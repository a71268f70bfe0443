package spindrift.preview.draw;

import java.util.List;
import spindrift.presets.Preset;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Layers;
import spindrift.presets.water.Water;
import spindrift.preview.Quality;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.world.World;

/** What every pass of one frame draws from. */
record Scene(
        World world,
        WeatherKey weather,
        Lens lens,
        Light light,
        SeaTextures sea,
        LandTextures land,
        Texture patches,
        WindTextures wind,
        WashMap wash,
        List<PlacedShip> ships) {
    /** The same for every program, and wrapped where all that moves by it repeats, to keep a float exact. */
    private static final double TIME_WRAP_SECONDS = 200 * Math.PI;

    /** Sets the uniforms that passes share. */
    Program applyTo(Program program) {
        lens.applyTo(program);
        light.applyTo(program);
        sea.applyTo(program, world);
        land.applyTo(program, world);
        wash.applyTo(program);
        program.set("patchMap", patches);
        program.set("hurried", hurried() ? 1 : 0);
        wind.applyTo(program, world);
        program.set("time", world.time() % TIME_WRAP_SECONDS);

        return program;
    }

    /** Whether this is a moving picture, in which speed counts for more than the last detail. A still never is. */
    boolean hurried() {
        return lens.shot().samples() == 1 && world.quality() != Quality.HIGH;
    }

    /** Tells {@code displacement.glsl} where the waves come from. */
    String seaMacro() {
        return world.seaState().reels().isEmpty() ? "LIVE" : "BAKED";
    }

    Water water() {
        return world.preset().get(Preset.WATER);
    }

    boolean shows(Layer layer) {
        return water().get(Water.LAYERS).get(Layers.of(layer));
    }
}

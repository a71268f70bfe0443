package spindrift.renderer.frame;

import java.util.List;
import spindrift.presets.Preset;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Layers;
import spindrift.presets.water.Water;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.lighting.Lighting;
import spindrift.simulation.world.WorldSnapshot;

/**
 * What every pass of one frame is given.
 *
 * @param weather at the listener, zones included
 * @param hasSkyProbes whether there is any box of sky occlusion probes
 * @param sharedUniforms those of the sea, the land, the wind and the wakes, which any pass's shader may read
 */
public record FrameContext(
        WorldSnapshot world,
        WeatherKey weather,
        Looks looks,
        Projection projection,
        Lighting lighting,
        boolean hasSkyProbes,
        List<UniformSource> sharedUniforms) {
    /** Time wraps here to keep a float exact. All that shaders move by it repeats after this long. */
    private static final double TIME_WRAP_SECONDS = 200 * Math.PI;

    /** Sets the uniforms of every shared shader file that a program includes, and returns the program. */
    public ShaderProgram applyTo(ShaderProgram program) {
        projection.applyTo(program);
        lighting.applyTo(program);
        sharedUniforms.forEach(source -> source.applyTo(program));
        if (program.includes("frame/sampling.glsl")) {
            program.set("fastFrame", isFastFrame());
        }
        if (program.includes("frame/time.glsl")) {
            program.set("time", world.time() % TIME_WRAP_SECONDS);
        }
        return program;
    }

    public FrameSettings settings() {
        return projection.settings();
    }

    /** Returns whether this frame gives up some detail for speed, as a moving picture below high quality does. */
    public boolean isFastFrame() {
        return settings().isFast(world.quality());
    }

    /** Returns the macro that tells {@code displacement.glsl} where the waves come from. */
    public String seaMacro() {
        return world.sea().state().bakedCascades().isEmpty() ? "LIVE" : "BAKED";
    }

    /** Returns the macro that leaves {@code sky-occlusion.glsl} out while there are no probes. */
    public String skyProbesMacro() {
        return hasSkyProbes ? "SKY_PROBES" : "NO_SKY_PROBES";
    }

    /** Returns the macro that makes the land, and what is on it, show the sky's visibility instead of its colour. */
    public String landViewMacro() {
        return (settings().displayMode() == DisplayMode.SKY_OCCLUSION ? DisplayMode.SKY_OCCLUSION : DisplayMode.ALL)
                .macro();
    }

    public Water water() {
        return world.preset().get(Preset.WATER);
    }

    public boolean shows(Layer layer) {
        return water().get(Water.LAYERS).get(Layers.of(layer));
    }
}

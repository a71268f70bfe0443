package spindrift.preview.api;

import java.nio.FloatBuffer;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.RampTexels;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Water;

/** How the sea looks at one force, outside any weather zone. It is immutable. */
public final class Look {
    private final Preset preset;

    Look(Preset preset) {
        this.preset = preset;
    }

    /** Returns the water's colours and the strengths of its shading layers. */
    public Water water() {
        return preset.get(Preset.WATER);
    }

    /** Returns the sun's position and the sky's other settings. */
    public Sky sky() {
        return preset.get(Preset.SKY);
    }

    /** Returns the cloud, haze and rain. */
    public WeatherKey weather() {
        return preset.weather();
    }

    public Ramps ramps() {
        return preset.get(Preset.RAMPS);
    }

    /**
     * Puts a row of RGBA texels, 0 to 1, at the buffer's position: the tint in sRGB, and the opacity. The first texel is
     * the shallows, and the last is deep water.
     *
     * @throws IllegalArgumentException if there are fewer than two texels
     */
    public void copyTintRampTo(FloatBuffer dest, int texels) {
        dest.put(RampTexels.tint(ramps(), requireTwo(texels)));
    }

    /** Puts the foam ramp in the same way: the weights of the three foam maps, and 1, from no foam to the densest. */
    public void copyFoamRampTo(FloatBuffer dest, int texels) {
        dest.put(RampTexels.foam(ramps(), requireTwo(texels)));
    }

    private static int requireTwo(int texels) {
        if (texels < 2) {
            throw new IllegalArgumentException("A ramp needs at least 2 texels, but it has " + texels);
        }
        return texels;
    }
}

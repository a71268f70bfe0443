package spindrift.renderer.lighting;

import java.util.Arrays;
import org.joml.Vector3d;
import spindrift.presets.color.Rgb;
import spindrift.presets.color.Srgb;

/** Converts the artist's sRGB colours for lighting. */
public final class LinearColor {
    private LinearColor() {}

    public static Vector3d of(Rgb color) {
        return new Vector3d(Arrays.stream(color.channels()).map(Srgb::toLinear).toArray());
    }
}

package spindrift.simulation.sea;

import java.util.List;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sea.Swell;

/**
 * The waves whose height is keyed by force, with the relative swell that takes a share of that height.
 *
 * @param surfaceScale the peak wavelength, m
 * @param height the significant height, m
 * @param direction the bearing that the waves come from, in degrees like {@code spread}
 */
public record WindSea(
        double surfaceScale,
        double height,
        double direction,
        double spread,
        double ripples,
        double groups,
        Swell relativeSwell,
        List<EqualiserPoint> equaliser) {
    /** Two swells of this length, m, fit in the largest tile. */
    private static final double MAX_SWELL_LENGTH = 1100;

    static WindSea of(Sea sea, SeaKey key) {
        return new WindSea(
                key.get(SeaKey.SURFACE_SCALE),
                key.get(SeaKey.HEIGHT),
                sea.get(Sea.DIRECTION),
                sea.get(Sea.SPREAD),
                sea.get(Sea.RIPPLES),
                sea.get(Sea.GROUPS),
                sea.get(Sea.SWELL),
                sea.get(Sea.EQUALISER));
    }

    /** Returns a copy with another peak wavelength and significant height, m. */
    public WindSea withSize(double newSurfaceScale, double newHeight) {
        return new WindSea(newSurfaceScale, newHeight, direction, spread, ripples, groups, relativeSwell, equaliser);
    }

    /** Returns the relative swell's wavelength, m. */
    public double relativeSwellLength() {
        return Math.min(MAX_SWELL_LENGTH, surfaceScale * relativeSwell.get(Swell.LENGTH));
    }
}

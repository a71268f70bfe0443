package spindrift.simulation.sea;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sea.Swell;

/**
 * All that shapes the waves at one force. An edit that leaves it equal does not change the waves.
 *
 * @param direction the bearing that the waves come from, in degrees like {@code spread}
 * @param bakedCascades baked waves that play in place of those that the other values describe; empty for the FFT sea
 */
public record SeaState(
        long seed,
        double surfaceScale,
        double height,
        double choppiness,
        double direction,
        double spread,
        double ripples,
        Swell swell,
        List<BakedFrames> bakedCascades) {
    /** Two swells of this length, m, fit in the largest tile. */
    private static final double MAX_SWELL_LENGTH = 1100;

    public static SeaState of(Preset preset) {
        Sea sea = preset.get(Preset.SEA);
        SeaKey key = preset.seaState();
        return new SeaState(
                sea.get(Sea.SEED).longValue(),
                key.get(SeaKey.SURFACE_SCALE),
                key.get(SeaKey.HEIGHT),
                key.get(SeaKey.CHOPPINESS),
                sea.get(Sea.DIRECTION),
                sea.get(Sea.SPREAD),
                sea.get(Sea.RIPPLES),
                sea.get(Sea.SWELL),
                List.of());
    }

    /** Returns the unit vector along which the waves travel, as x and z. */
    public Vector2dc waveDirection() {
        return new Vector2d(-Math.sin(Math.toRadians(direction)), Math.cos(Math.toRadians(direction)));
    }

    /** Returns the swell's wavelength, m. */
    public double swellLength() {
        return Math.min(MAX_SWELL_LENGTH, surfaceScale * swell.get(Swell.LENGTH));
    }
}

package spindrift.simulation.sea.surf;

import org.joml.Vector2d;
import org.joml.Vector4d;

/** The surf at one place and time, which {@link SurfWaves#breakerAt} fills in. Lengths are in metres. */
public final class Breaker {
    /** A wave crashes for this fraction of a period after its crest has passed. */
    private static final double CRASH_PHASE = 0.08;

    /** The unit vector along which it travels. It is shorter where waves from two sides meet. */
    final Vector2d heading = new Vector2d();

    /** See {@link BreakerProfile#CHANNELS}. */
    final Vector4d profile = new Vector4d();

    double height;
    double wavelength;
    double phase;
    double stage;

    /** The factor on the profile's throw. */
    double lip;

    /** The level to which its swash rises here. */
    double swashHeight;

    /** Returns its height from trough to crest. */
    public double height() {
        return height;
    }

    /** Returns the fraction of a period since its crest passed. */
    public double phase() {
        return phase;
    }

    /** Returns its unbroken height over the height at which it breaks. */
    public double stage() {
        return stage;
    }

    /** Returns the height of the water that is crashing here now, or 0. That is a breaking crest, or a wave on the shore. */
    public double crashingHeight() {
        return phase < CRASH_PHASE ? Math.max(stage >= 1 ? height : 0, swashHeight) : 0;
    }
}

package spindrift.simulation.sea;

import spindrift.presets.Preset;

/** Baked waves that play in place of the FFT sea. */
public interface BakedSea {
    /** Returns a preset's sea state with the baked waves in place of its own. */
    SeaState seaOf(Preset preset);
}

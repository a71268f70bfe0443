package spindrift.presets.wind;

import spindrift.presets.form.Quantity;

/** The decibel ranges for measuring and mixing the wind's sound. */
public final class Decibels {
    /** The wind's loudness, in dB relative to full scale. */
    public static final Quantity RMS = Quantity.of("dB", -60, 0, 1).limits(-120, 0);

    static final Quantity GAIN = Quantity.of("dB", -30, 12, 1).limits(-120, 24);

    private Decibels() {}
}

package spindrift.presets;

import spindrift.presets.form.FileReference;
import spindrift.presets.form.PairOf;
import spindrift.presets.form.Quantity;

/** The kinds of value that several sections share. */
public final class Units {
    /** The wind's loudness, in dB below full scale. */
    public static final Quantity RMS = Quantity.of("dB", -60, 0, 1).limits(-120, 0);

    static final Quantity GAIN = Quantity.of("dB", -30, 12, 1).limits(-120, 24);

    static final PairOf POSITION = new PairOf(Quantity.of("m", -300, 300, 10).limits(-50_000, 50_000), "x", "z");

    static final FileReference SOUND = FileReference.of("Built in", "wav", "aif", "aiff", "ogg");

    private Units() {}
}

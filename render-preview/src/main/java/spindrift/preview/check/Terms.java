package spindrift.preview.check;

import java.util.List;
import spindrift.presets.sheet.Expectation;

/**
 * How far a check goes.
 *
 * @param trials whether to sail the ships, which takes some seconds
 * @param expectations the preset's rows in a design sheet
 */
public record Terms(boolean trials, List<Expectation> expectations) {
    public static final Terms QUICK = new Terms(false, List.of());
    public static final Terms WITH_TRIALS = new Terms(true, List.of());
}

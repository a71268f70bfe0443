package spindrift.pipeline.check;

import java.util.List;
import spindrift.pipeline.csv.DesignRow;

/**
 * The optional parts of a check.
 *
 * @param trials whether to run sea trials, which take a few seconds
 * @param expectations the preset's rows in a design sheet
 */
public record CheckOptions(boolean trials, List<DesignRow> expectations) {
    public static final CheckOptions QUICK = new CheckOptions(false, List.of());
    public static final CheckOptions WITH_TRIALS = new CheckOptions(true, List.of());
}

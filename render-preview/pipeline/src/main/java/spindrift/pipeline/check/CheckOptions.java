package spindrift.pipeline.check;

import java.util.List;
import spindrift.pipeline.csv.DesignRow;

/**
 * How far a check goes.
 *
 * @param trials whether to sail the ships, which takes some seconds
 * @param expectations the preset's rows in a design sheet
 */
public record CheckOptions(boolean trials, List<DesignRow> expectations) {
    public static final CheckOptions QUICK = new CheckOptions(false, List.of());
    public static final CheckOptions WITH_TRIALS = new CheckOptions(true, List.of());
}

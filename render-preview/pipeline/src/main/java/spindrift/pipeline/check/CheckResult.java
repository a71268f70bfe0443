package spindrift.pipeline.check;

import java.util.List;
import spindrift.presets.Exemption;

/** What the rules say of one preset. Errors come first. */
public record CheckResult(List<Finding> findings, List<Excused> excused) {
    /** A finding that an exemption covers. */
    public record Excused(Finding finding, Exemption exemption) {}
}

package spindrift.pipeline.check;

import java.util.List;
import spindrift.presets.Exemption;

/** The findings for one preset, with errors first. */
public record CheckResult(List<Finding> findings, List<Exempted> exempted) {
    /** A finding that an exemption covers. */
    public record Exempted(Finding finding, Exemption exemption) {}
}

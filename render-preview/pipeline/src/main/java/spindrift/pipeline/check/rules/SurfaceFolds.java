package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.sea.SeaKey;

/** Finds seas so choppy that crests pass through themselves and show their undersides. */
final class SurfaceFolds extends PresetRule {
    /** A few folds are allowed, because they are the tips of breaking crests and foam hides them. */
    private static final double MAX_FOLDED = 0.01;

    SurfaceFolds() {
        super("surface-folds", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return Stream.of(context.folding())
                .filter(folding -> folding.fraction() > MAX_FOLDED)
                .map(folding -> createFinding(
                        FindingSubject.SEA,
                        context.keyNear(folding.force(), SeaKey.CHOPPINESS),
                        "At force %s, %s of the surface folds through itself, but the maximum is %s."
                                .formatted(
                                        format(folding.force()),
                                        format(100 * folding.fraction(), "%"),
                                        format(100 * MAX_FOLDED, "%")),
                        "Lower the choppiness there, or raise the surface scale."));
    }
}

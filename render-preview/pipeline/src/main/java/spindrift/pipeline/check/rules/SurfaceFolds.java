package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.sea.SeaKey;

/** A crest that is pinched too far passes through itself, and shows its underside. */
final class SurfaceFolds extends PresetRule {
    /** The rarest folds are the tips of breaking crests, and lie under foam. */
    private static final double MAX_FOLDED = 0.01;

    SurfaceFolds() {
        super("surface-folds", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return Stream.of(context.folding())
                .filter(folding -> folding.share() > MAX_FOLDED)
                .map(folding -> found(
                        FindingSubject.SEA,
                        context.keyNear(folding.force(), SeaKey.CHOPPINESS),
                        "At force %s, %s of the surface folds through itself, but at most %s may."
                                .formatted(
                                        figure(folding.force()),
                                        figure(100 * folding.share(), "%"),
                                        figure(100 * MAX_FOLDED, "%")),
                        "Lower the choppiness there, or raise the surface scale."));
    }
}

package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Subject;

/** A crest that is pinched too far passes through itself, and shows its underside. */
final class SurfaceFolds extends PresetRule {
    /** The rarest folds are the tips of breaking crests, and lie under foam. */
    private static final double MOST_FOLDED = 0.01;

    SurfaceFolds() {
        super("surface-folds", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return Stream.of(specimen.folding())
                .filter(folding -> folding.share() > MOST_FOLDED)
                .map(folding -> found(
                        Subject.SEA,
                        specimen.keyNear(folding.force(), SeaKey.CHOPPINESS),
                        "At force %s, %s of the surface folds through itself, but at most %s may."
                                .formatted(
                                        figure(folding.force()),
                                        figure(100 * folding.share(), "%"),
                                        figure(100 * MOST_FOLDED, "%")),
                        "Lower the choppiness there, or raise the surface scale."));
    }
}

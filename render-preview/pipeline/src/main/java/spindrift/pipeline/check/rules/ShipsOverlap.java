package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.ship.Ship;

/** Finds ships whose hulls overlap at the start, and would be pushed apart in the first seconds. */
final class ShipsOverlap extends PresetRule {
    ShipsOverlap() {
        super("ships-overlap", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.ships().stream()
                .flatMap(ship -> context.ships().subList(0, ship.index()).stream()
                        .filter(other -> ship.value().overlap(other.value()) > 0)
                        .map(other -> createFinding(
                                ship.subject(),
                                ship.location("position")
                                        .atTime(0)
                                        .atPosition(ship.value().ship().get(Ship.POSITION)),
                                "Its hull starts %s inside that of %s, but the two must not touch."
                                        .formatted(
                                                format(ship.value().overlap(other.value()), "m"),
                                                other.subject().name()),
                                "Move or turn one of them.")));
    }
}

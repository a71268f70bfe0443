package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.ship.Ship;

/** Ships that start in one another are shoved apart in the first seconds. */
final class ShipsOverlap extends PresetRule {
    ShipsOverlap() {
        super("ships-overlap", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.ships().stream()
                .flatMap(ship -> context.ships().subList(0, ship.index()).stream()
                        .filter(other -> ship.value().overlap(other.value()) > 0)
                        .map(other -> found(
                                ship.subject(),
                                ship.location("position")
                                        .atTime(0)
                                        .atPlace(ship.value().ship().get(Ship.POSITION)),
                                "Its hull starts %s inside that of %s, but the two must not touch."
                                        .formatted(
                                                figure(ship.value().overlap(other.value()), "m"),
                                                other.subject().name()),
                                "Move or turn one of them.")));
    }
}

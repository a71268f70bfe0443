package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.presets.ship.Ship;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;

/** Ships that start in one another are shoved apart in the first seconds. */
final class ShipsOverlap extends PresetRule {
    ShipsOverlap() {
        super("ships-overlap", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.ships().stream()
                .flatMap(ship -> specimen.ships().subList(0, ship.index()).stream()
                        .filter(other -> ship.value().overlap(other.value()) > 0)
                        .map(other -> found(
                                ship.subject(),
                                ship.spot("position")
                                        .atTime(0)
                                        .atPlace(ship.value().ship().get(Ship.POSITION)),
                                "Its hull starts %s inside that of %s, but the two must not touch."
                                        .formatted(
                                                figure(ship.value().overlap(other.value()), "m"),
                                                other.subject().name()),
                                "Move or turn one of them.")));
    }
}

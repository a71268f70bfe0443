package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.ship.Ship;
import spindrift.simulation.ship.Hydrostatics;

/** Finds ships whose buoyancy spheres cannot carry their mass, or not where it lies. */
final class ShipSinks extends PresetRule {
    ShipSinks() {
        super("ship-sinks", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return Stream.concat(tooHeavy(context), unbalanced(context));
    }

    private Stream<Finding> unbalanced(RuleContext context) {
        return context.ships().stream()
                .filter(ship -> !ship.value().hydrostatics().isBalanced())
                .map(ship -> createFinding(
                        ship.subject(),
                        ship.location("buoyancy.centreOfMass")
                                .atTime(0)
                                .atPosition(ship.value().ship().get(Ship.POSITION)),
                        "Its centre of mass lies %s from amidships, where its spheres cannot carry it, so it goes down by one end."
                                .formatted(format(
                                        Math.abs(ship.value()
                                                .hydrostatics()
                                                .centreOfMass()
                                                .z()),
                                        "m")),
                        "Move its centre of mass towards the middle."));
    }

    private Stream<Finding> tooHeavy(RuleContext context) {
        return context.ships().stream()
                .filter(ship -> !ship.value().hydrostatics().canFloat())
                .map(ship -> {
                    Hydrostatics hydrostatics = ship.value().hydrostatics();
                    return createFinding(
                            ship.subject(),
                            ship.location("buoyancy.mass")
                                    .atTime(0)
                                    .atPosition(ship.value().ship().get(Ship.POSITION)),
                            "It weighs %s, but its spheres carry only %s when they are fully submerged."
                                    .formatted(
                                            format(hydrostatics.mass() / 1000, "t"),
                                            format(hydrostatics.capacity() / 1000, "t")),
                            "Lower its mass, or make its spheres larger.");
                });
    }
}

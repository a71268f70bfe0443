package spindrift.pipeline.check.rules;

import java.util.List;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.ListEntry;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;
import spindrift.simulation.ship.StartPlacement;

/** Sails the ships in the worst of the forces that the preset is meant for. */
final class ShipCapsizes extends PresetRule {
    ShipCapsizes() {
        super("ship-capsizes", Severity.ERROR);
    }

    @Override
    public boolean canJudge(RuleContext context) {
        return context.options().trials();
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Range intended = context.intendedForces();
        return context.capsizes(worstForces(context, intended)).stream()
                .filter(capsize -> context.ships()
                        .get(capsize.ship())
                        .value()
                        .hydrostatics()
                        .canFloat())
                .map(capsize -> {
                    ListEntry<StartPlacement> ship = context.ships().get(capsize.ship());
                    return found(
                            ship.subject(),
                            ship.location("buoyancy.centreOfMass")
                                    .atForce(capsize.force())
                                    .atTime(capsize.time())
                                    .atPlace(capsize.place()),
                            "It rolls past 90° after %s at force %s, but it must stay upright from force %s to %s."
                                    .formatted(
                                            figure(capsize.time(), "s"),
                                            figure(capsize.force()),
                                            figure(intended.low()),
                                            figure(intended.high())),
                            ship.value().hydrostatics().metacentricHeight() > 0
                                    ? "Shorten its sail, lower its weight, or narrow the forces that the preset is meant for."
                                    : "Lower its weight: it falls over even in a calm.");
                });
    }

    /** Those of the strongest wind, the highest sea and the steepest one. */
    private static List<Double> worstForces(RuleContext context, Range intended) {
        return Stream.of(
                        intended.high(),
                        context.greatest(intended, sea -> sea.get(SeaKey.HEIGHT))
                                .get(Preset.FORCE),
                        context.greatest(intended, TooSteep::steepness).get(Preset.FORCE))
                .distinct()
                .sorted()
                .toList();
    }
}

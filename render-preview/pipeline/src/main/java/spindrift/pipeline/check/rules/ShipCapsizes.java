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
import spindrift.simulation.ship.StartPlacement;

/** Finds ships that capsize in a sea trial at the worst of the preset's intended forces. */
final class ShipCapsizes extends PresetRule {
    ShipCapsizes() {
        super("ship-capsizes", Severity.ERROR);
    }

    @Override
    public boolean canRun(RuleContext context) {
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
                    return createFinding(
                            ship.subject(),
                            ship.location("buoyancy.centreOfMass")
                                    .atForce(capsize.force())
                                    .atTime(capsize.time())
                                    .atPosition(capsize.position()),
                            "It rolls past 90° after %s at force %s, but it must stay upright from force %s to %s."
                                    .formatted(
                                            format(capsize.time(), "s"),
                                            format(capsize.force()),
                                            format(intended.low()),
                                            format(intended.high())),
                            ship.value().hydrostatics().metacentricHeight() > 0
                                    ? "Reduce its sail, lower its centre of mass, or narrow the forces that the preset is meant for."
                                    : "Lower its centre of mass: it capsizes even in calm water.");
                });
    }

    /** Returns the forces with the strongest wind, the highest sea and the steepest sea. */
    private static List<Double> worstForces(RuleContext context, Range intended) {
        return Stream.of(
                        intended.high(),
                        context.maximise(intended, Preset::waveHeight).get(Preset.FORCE),
                        context.maximise(intended, preset -> TooSteep.steepness(preset.seaState()))
                                .get(Preset.FORCE))
                .distinct()
                .sorted()
                .toList();
    }
}

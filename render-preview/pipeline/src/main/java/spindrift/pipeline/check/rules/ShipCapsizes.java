package spindrift.pipeline.check.rules;

import java.util.List;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.ListEntry;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.pipeline.check.measure.Capsize;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.simulation.ship.Hydrostatics;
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
                .filter(capsize -> floatsInACalm(
                        context.ships().get(capsize.ship()).value().hydrostatics()))
                .map(capsize -> {
                    ListEntry<StartPlacement> ship = context.ships().get(capsize.ship());
                    return createFinding(
                            ship.subject(),
                            ship.location("buoyancy.centreOfMass")
                                    .atForce(capsize.force())
                                    .atTime(capsize.time())
                                    .atPosition(capsize.position()),
                            "It %s after %s at force %s, but it must stay upright from force %s to %s."
                                    .formatted(
                                            capsize.sank() ? "is driven under" : "rolls past 90°",
                                            format(capsize.time(), "s"),
                                            format(capsize.force()),
                                            format(intended.low()),
                                            format(intended.high())),
                            fix(capsize, ship.value().hydrostatics()));
                });
    }

    /** Any other ship is reported by {@link ShipSinks}. */
    private static boolean floatsInACalm(Hydrostatics hydrostatics) {
        return hydrostatics.canFloat() && hydrostatics.isBalanced();
    }

    private static String fix(Capsize capsize, Hydrostatics hydrostatics) {
        if (capsize.sank()) {
            return "Move its centre of mass into its hull, or lighten it.";
        }
        return hydrostatics.metacentricHeight() > 0
                ? "Reduce its sail, lower its centre of mass, or narrow the forces that the preset is meant for."
                : "Lower its centre of mass: it capsizes even in calm water.";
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

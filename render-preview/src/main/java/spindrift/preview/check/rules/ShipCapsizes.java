package spindrift.preview.check.rules;

import java.util.List;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.form.Span;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.check.Entry;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.ship.Berth;

/** Sails the ships in the worst of the forces that the preset is meant for. */
final class ShipCapsizes extends PresetRule {
    ShipCapsizes() {
        super("ship-capsizes", Severity.ERROR);
    }

    @Override
    public boolean canJudge(Specimen specimen) {
        return specimen.terms().trials();
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        Span intended = specimen.intendedForces();
        return specimen.capsizes(worstForces(specimen, intended)).stream()
                .filter(capsize ->
                        specimen.ships().get(capsize.ship()).value().loading().floats())
                .map(capsize -> {
                    Entry<Berth> ship = specimen.ships().get(capsize.ship());
                    return found(
                            ship.subject(),
                            ship.spot("buoyancy.centreOfMass")
                                    .atForce(capsize.force())
                                    .atTime(capsize.time())
                                    .atPlace(capsize.place()),
                            "It rolls past 90° after %s at force %s, but it must stay upright from force %s to %s."
                                    .formatted(
                                            figure(capsize.time(), "s"),
                                            figure(capsize.force()),
                                            figure(intended.low()),
                                            figure(intended.high())),
                            ship.value().loading().metacentricHeight() > 0
                                    ? "Shorten its sail, lower its weight, or narrow the forces that the preset is meant for."
                                    : "Lower its weight: it falls over even in a calm.");
                });
    }

    /** Those of the strongest wind, the highest sea and the steepest one. */
    private static List<Double> worstForces(Specimen specimen, Span intended) {
        return Stream.of(
                        intended.high(),
                        specimen.greatest(intended, sea -> sea.get(SeaKey.HEIGHT))
                                .get(Preset.FORCE),
                        specimen.greatest(intended, TooSteep::steepness).get(Preset.FORCE))
                .distinct()
                .sorted()
                .toList();
    }
}

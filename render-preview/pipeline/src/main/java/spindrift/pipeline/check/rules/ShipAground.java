package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.ListEntry;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.ship.StartPlacement;

/** A ship must start in water that still floats it in a trough of the highest sea that the preset is meant for. */
final class ShipAground extends PresetRule {
    ShipAground() {
        super("ship-aground", Severity.ERROR);
    }

    @Override
    public boolean canJudge(RuleContext context) {
        return context.preset().get(Preset.COAST).isPresent()
                == context.assets().land().isPresent();
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        if (context.assets().land().isEmpty()) {
            return Stream.empty();
        }
        SeaBed bed = context.assets().world().bed();
        Preset highest = context.greatest(context.intendedForces(), sea -> sea.get(SeaKey.HEIGHT));
        WaveField waves = WaveField.forPhysics();
        waves.setSpectrum(new WaveSpectrum(SeaState.of(highest), Quality.DRAFT));
        waves.setBed(bed);
        waves.setZones(WeatherZones.of(highest));
        return context.ships().stream().flatMap(ship -> {
            Pair position = ship.value().ship().get(Ship.POSITION);
            double trough = waves.significantHeight(position.first(), position.second()) / 2;
            return judge(ship, ship.value().depth(bed), trough, highest.get(Preset.FORCE));
        });
    }

    private Stream<Finding> judge(ListEntry<StartPlacement> ship, double depth, double trough, double force) {
        double draught = ship.value().draught();
        FindingLocation location =
                ship.location("position").atTime(0).atPlace(ship.value().ship().get(Ship.POSITION));
        String move = "Move it to deeper water, or take a smaller hull.";
        if (depth < draught) {
            String where = depth <= 0
                    ? "on land " + figure(-depth, "m") + " above the sea"
                    : "in " + figure(depth, "m") + " of water";
            return Stream.of(found(
                    ship.subject(),
                    location,
                    "It starts %s, but it draws %s.".formatted(where, figure(draught, "m")),
                    move));
        }
        return depth - trough >= draught
                ? Stream.empty()
                : Stream.of(found(
                        ship.subject(),
                        location.atForce(force),
                        "At force %s a trough leaves %s of the %s of water under it, but it draws %s."
                                .formatted(
                                        figure(force),
                                        figure(depth - trough, "m"),
                                        figure(depth, "m"),
                                        figure(draught, "m")),
                        move + " Or narrow the forces that the preset is meant for."));
    }
}

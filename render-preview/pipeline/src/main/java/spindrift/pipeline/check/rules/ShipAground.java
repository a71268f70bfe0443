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
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.sea.WaveSpectrum;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.ship.StartPlacement;

/** Finds ships that start in water too shallow for them, in a wave trough of the highest intended sea. */
final class ShipAground extends PresetRule {
    ShipAground() {
        super("ship-aground", Severity.ERROR);
    }

    @Override
    public boolean canRun(RuleContext context) {
        return context.preset().get(Preset.COAST).isPresent()
                == context.assets().land().isPresent();
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        if (context.assets().land().isEmpty()) {
            return Stream.empty();
        }
        SeaBed bed = context.assets().world().bed();
        Preset highest = context.maximise(context.intendedForces(), Preset::waveHeight);
        WaveField waves = WaveField.forPhysics();
        waves.setSpectrum(new WaveSpectrum(SeaState.of(highest), Quality.DRAFT));
        waves.setBed(bed);
        waves.setZones(WeatherZones.of(highest));
        return context.ships().stream().flatMap(ship -> {
            Pair position = ship.value().ship().get(Ship.POSITION);
            double trough = waves.significantHeight(position.first(), position.second()) / 2;
            return check(ship, ship.value().depth(bed), trough, highest.get(Preset.FORCE));
        });
    }

    private Stream<Finding> check(ListEntry<StartPlacement> ship, double depth, double trough, double force) {
        double draught = ship.value().draught();
        FindingLocation location = ship.location("position")
                .atTime(0)
                .atPosition(ship.value().ship().get(Ship.POSITION));
        String move = "Move it to deeper water, or use a smaller hull.";
        if (depth < draught) {
            String where = depth <= 0
                    ? "on land " + format(-depth, "m") + " above the sea"
                    : "in " + format(depth, "m") + " of water";
            return Stream.of(createFinding(
                    ship.subject(),
                    location,
                    "It starts %s, but its draught is %s.".formatted(where, format(draught, "m")),
                    move));
        }
        return depth - trough >= draught
                ? Stream.empty()
                : Stream.of(createFinding(
                        ship.subject(),
                        location.atForce(force),
                        "At force %s a trough leaves %s of the %s of water under it, but its draught is %s."
                                .formatted(
                                        format(force),
                                        format(depth - trough, "m"),
                                        format(depth, "m"),
                                        format(draught, "m")),
                        move + " Or narrow the forces that the preset is meant for."));
    }
}

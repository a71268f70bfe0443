package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Ship;
import spindrift.preview.Quality;
import spindrift.preview.check.Entry;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Spot;
import spindrift.preview.sea.SeaBed;
import spindrift.preview.sea.SeaState;
import spindrift.preview.sea.Spectrum;
import spindrift.preview.sea.Waves;
import spindrift.preview.sea.Zones;
import spindrift.preview.ship.Berth;

/** A ship must start in water that still floats it in a trough of the highest sea that the preset is meant for. */
final class ShipAground extends PresetRule {
    ShipAground() {
        super("ship-aground", Severity.ERROR);
    }

    @Override
    public boolean canJudge(Specimen specimen) {
        return specimen.preset().get(Preset.COAST).isPresent()
                == specimen.scenery().land().isPresent();
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        if (specimen.scenery().land().isEmpty()) {
            return Stream.empty();
        }
        SeaBed bed = specimen.scenery().bed();
        Preset highest = specimen.greatest(specimen.intendedForces(), sea -> sea.get(SeaKey.HEIGHT));
        Waves waves = Waves.forPhysics();
        waves.tune(new Spectrum(SeaState.of(highest), Quality.DRAFT));
        waves.setBed(bed);
        waves.setZones(Zones.of(highest));
        return specimen.ships().stream().flatMap(ship -> {
            Pair position = ship.value().ship().get(Ship.POSITION);
            double trough = waves.significantHeight(position.first(), position.second()) / 2;
            return judge(ship, ship.value().depth(bed), trough, highest.get(Preset.FORCE));
        });
    }

    private Stream<Finding> judge(Entry<Berth> ship, double depth, double trough, double force) {
        double draught = ship.value().draught();
        Spot spot = ship.spot("position").atTime(0).atPlace(ship.value().ship().get(Ship.POSITION));
        String move = "Move it to deeper water, or take a smaller hull.";
        if (depth < draught) {
            String where = depth <= 0
                    ? "on land " + figure(-depth, "m") + " above the sea"
                    : "in " + figure(depth, "m") + " of water";
            return Stream.of(found(
                    ship.subject(),
                    spot,
                    "It starts %s, but it draws %s.".formatted(where, figure(draught, "m")),
                    move));
        }
        return depth - trough >= draught
                ? Stream.empty()
                : Stream.of(found(
                        ship.subject(),
                        spot.atForce(force),
                        "At force %s a trough leaves %s of the %s of water under it, but it draws %s."
                                .formatted(
                                        figure(force),
                                        figure(depth - trough, "m"),
                                        figure(depth, "m"),
                                        figure(draught, "m")),
                        move + " Or narrow the forces that the preset is meant for."));
    }
}

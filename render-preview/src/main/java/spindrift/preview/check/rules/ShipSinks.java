package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.presets.ship.Ship;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.ship.Loading;

/** The buoyancy spheres must be able to carry the mass. */
final class ShipSinks extends PresetRule {
    ShipSinks() {
        super("ship-sinks", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.ships().stream()
                .filter(ship -> !ship.value().loading().floats())
                .map(ship -> {
                    Loading loading = ship.value().loading();
                    return found(
                            ship.subject(),
                            ship.spot("buoyancy.mass")
                                    .atTime(0)
                                    .atPlace(ship.value().ship().get(Ship.POSITION)),
                            "It weighs %s, but its spheres carry only %s when they are wholly under water."
                                    .formatted(
                                            figure(loading.mass() / 1000, "t"), figure(loading.capacity() / 1000, "t")),
                            "Lower its mass, or make its spheres larger.");
                });
    }
}

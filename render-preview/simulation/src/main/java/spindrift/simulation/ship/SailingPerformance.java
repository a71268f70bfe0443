package spindrift.simulation.ship;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.simulation.ship.hull.HullDimensions;

/**
 * What a ship can do in calm water and a steady wind. It is under its own sails or, if they are furled, under full sail.
 *
 * @param polar its speed, m/s, at every {@link #POLAR_STEP_DEGREES} from a head wind to one astern
 * @param turningCircle the diameter with the rudder hard over, m; empty if it does not float upright or cannot turn
 * @param rollPeriod its natural period, s; empty if it does not float upright
 */
public record SailingPerformance(List<Double> polar, OptionalDouble turningCircle, OptionalDouble rollPeriod) {
    public static final int POLAR_STEP_DEGREES = 5;

    private static final double ABEAM_DEGREES = 90;

    public static SailingPerformance of(Ship ship, HullDimensions dimensions, double windSpeed) {
        ShipCoefficients model = new ShipCoefficients(dimensions, ship);
        Sails sails = ship.get(Ship.SAILS) == Sails.FURLED ? Sails.FULL : ship.get(Ship.SAILS);
        List<Double> polar = IntStream.rangeClosed(0, 180 / POLAR_STEP_DEGREES)
                .mapToObj(i -> model.steadySpeed(model.drive(sails, windSpeed, i * POLAR_STEP_DEGREES)))
                .toList();
        Hydrostatics hydrostatics = Hydrostatics.of(dimensions, ship.get(Ship.BUOYANCY));
        if (!hydrostatics.canFloat() || !hydrostatics.isBalanced() || hydrostatics.metacentricHeight() <= 0) {
            return new SailingPerformance(polar, OptionalDouble.empty(), OptionalDouble.empty());
        }
        OptionalDouble circle = model.turningCircle(sails, model.drive(sails, windSpeed, ABEAM_DEGREES));
        return new SailingPerformance(polar, circle, OptionalDouble.of(hydrostatics.rollPeriod()));
    }

    /** Returns m/s. */
    public double topSpeed() {
        return Collections.max(polar);
    }
}

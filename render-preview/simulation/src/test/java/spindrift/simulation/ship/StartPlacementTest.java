package spindrift.simulation.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.hull.HullDimensions;

class StartPlacementTest {
    private static final SeaBed SLOPE_UP_TO_THE_EAST = new SeaBed() {
        @Override
        public double effectiveDepth(double x, double z) {
            return -groundHeight(x, z);
        }

        @Override
        public double groundHeight(double x, double z) {
            return 20 + 0.1 * x;
        }
    };

    private final StartPlacement onLand = StartPlacement.of(Ship.FORM.defaults(), HullDimensions.of(Hull.BRIG));

    @Test
    void aShipOnLandIsGivenTheNearestDeepWater() {
        Pair found = onLand.nearestDeepWater(SLOPE_UP_TO_THE_EAST, List.of()).orElseThrow();

        StartPlacement moved = new StartPlacement(onLand.ship().with(Ship.POSITION, found), onLand.hydrostatics());
        assertThat(moved.depth(SLOPE_UP_TO_THE_EAST)).isGreaterThan(moved.draught());
        assertThat(Math.hypot(found.first(), found.second())).isBetween(300.0, 340.0);
    }

    @Test
    void aSecondShipIsKeptClearOfTheFirst() {
        Pair first = onLand.nearestDeepWater(SLOPE_UP_TO_THE_EAST, List.of()).orElseThrow();
        Pair second =
                onLand.nearestDeepWater(SLOPE_UP_TO_THE_EAST, List.of(first)).orElseThrow();

        assertThat(Math.hypot(first.first() - second.first(), first.second() - second.second()))
                .isGreaterThan(HullDimensions.of(Hull.BRIG).length());
    }
}

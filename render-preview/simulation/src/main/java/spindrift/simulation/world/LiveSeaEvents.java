package spindrift.simulation.world;

import java.util.List;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.ship.ShipBody;
import spindrift.simulation.sound.SeaEvents;

/**
 * The events of a world's own waves and ships. Those waves have no foam, so a whitecap is a high crest, by a chance that
 * follows the whitecap cover.
 */
public record LiveSeaEvents(WaveField waves, List<ShipBody> ships, double whitecapCover) implements SeaEvents {
    /** A crest is this fraction of the significant height above sea level, or more. */
    public static final double CREST_HEIGHT = 0.3;

    /** At a cover of 5 % or more, every crest breaks. */
    public static final double CHANCE_PER_COVER = 20;

    @Override
    public boolean hasSlammed(int ship) {
        return ship >= 0 && ship < ships.size() && ships.get(ship).hasSlammed();
    }

    @Override
    public boolean hasEndedRoll(int ship) {
        return ship >= 0 && ship < ships.size() && ships.get(ship).hasEndedRoll();
    }

    @Override
    public boolean hasWhitecap(double x, double z, double random) {
        return random < CHANCE_PER_COVER * whitecapCover
                && waves.height(x, z) > CREST_HEIGHT * waves.significantHeight(x, z);
    }
}

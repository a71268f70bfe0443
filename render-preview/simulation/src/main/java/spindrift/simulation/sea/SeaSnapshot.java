package spindrift.simulation.sea;

import java.util.List;

/**
 * The sea surface at one moment.
 *
 * @param cascades longest waves first
 * @param whitecapCover the fraction of the sea under foam
 */
public record SeaSnapshot(SeaState state, WeatherZones zones, List<CascadeSnapshot> cascades, double whitecapCover) {
    /**
     * Returns the cascade for one of a renderer's {@link CascadeBand#COUNT} slots. A bake has fewer sets than that, and
     * the last set of the key with the greater weight fills the rest.
     */
    public CascadeSnapshot cascadeInSlot(int slot) {
        if (slot < cascades.size()) {
            return cascades.get(slot);
        }
        List<BakedFrames> sets = state.bakedCascades();
        int last = 0;
        for (int i = 1; i < sets.size(); i++) {
            last = sets.get(i).weight() >= sets.get(last).weight() ? i : last;
        }
        return cascades.get(last);
    }
}

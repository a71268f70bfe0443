package spindrift.pipeline.bake;

import java.util.ArrayList;
import java.util.List;
import spindrift.presets.form.Decimals;
import spindrift.presets.sea.Swell;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.DeepWater;
import spindrift.simulation.sea.SeaState;

/** Chooses the tile sizes and loop lengths for a sea. */
record TileSizes(SeaState sea, BakeSettings settings) {
    /** Linear filtering needs this many texels across the shortest wave. */
    private static final int TEXELS_PER_WAVE = 5;

    /** If fewer of a set's longest waves fitted in a tile, they would have too few directions. */
    private static final double LONGEST_WAVES_PER_TILE = 5.23;

    private static final double PEAK_WAVES_PER_TILE = 9;
    private static final double SWELLS_PER_TILE = 3;

    /** However long the swell is, two sets cover wavelengths down to this fraction of the dominant one. */
    private static final double SHORTEST_WAVE_FRACTION = 0.4;

    private static final double PEAK_PERIODS_PER_LOOP = 5;
    private static final double SWELLS_PER_LOOP = 3;
    private static final double LONGEST_PERIODS_PER_LOOP = 4;

    /** Values are rounded to this many digits, so that bake.json holds them exactly. */
    private static final int DIGITS = 4;

    List<CascadeBand> bands() {
        int maxWaves = settings.size() / TEXELS_PER_WAVE;
        double share = sea.swell().get(Swell.SHARE);
        double swells = share == 0 ? 0 : SWELLS_PER_TILE + share * (PEAK_WAVES_PER_TILE - SWELLS_PER_TILE);
        double wanted = settings.get(BakeSettings.TILE)
                * Math.max(PEAK_WAVES_PER_TILE * sea.surfaceScale(), swells * sea.swellLength());
        double largest = SHORTEST_WAVE_FRACTION * sea.surfaceScale() * maxWaves * maxWaves / LONGEST_WAVES_PER_TILE;

        List<CascadeBand> bands = new ArrayList<>();
        bands.add(new CascadeBand(
                0, Decimals.significant(Math.min(wanted, largest), DIGITS), 0, maxWaves, maxWaves, settings.size()));
        for (int index = 1; index < settings.get(BakeSettings.SETS); index++) {
            double longest = bands.get(index - 1).shortestWave();
            double tile = Decimals.significant(LONGEST_WAVES_PER_TILE * longest, DIGITS);
            bands.add(new CascadeBand(index, tile, tile / longest, maxWaves, maxWaves, settings.size()));
        }
        return bands;
    }

    /** Returns the loop length in seconds. Each wave's period is rounded to fit it a whole number of times. */
    double period(CascadeBand band) {
        double swell = sea.swell().get(Swell.SHARE) == 0 ? 0 : SWELLS_PER_LOOP * DeepWater.period(sea.swellLength());
        double seconds = band.index() == 0
                ? Math.max(PEAK_PERIODS_PER_LOOP * DeepWater.period(sea.surfaceScale()), swell)
                : LONGEST_PERIODS_PER_LOOP * DeepWater.period(band.longestWave());
        return Decimals.significant(settings.get(BakeSettings.LOOP) * seconds, DIGITS);
    }
}

package spindrift.preview.bake;

import java.util.ArrayList;
import java.util.List;
import spindrift.presets.form.Decimals;
import spindrift.presets.sea.Swell;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.DeepWater;
import spindrift.preview.sea.SeaState;

/** Chooses the tiles and the loops' lengths for a sea. */
record Tiling(SeaState sea, BakeSettings settings) {
    /** Linear filtering needs this many texels to the shortest wave. */
    private static final int TEXELS_TO_A_WAVE = 5;

    /** With fewer of its longest waves to a tile, a set would have too few directions for them. */
    private static final double LONGEST_TO_A_TILE = 5.23;

    private static final double PEAKS_TO_A_TILE = 9;
    private static final double SWELLS_TO_A_TILE = 3;

    /** However long the swell, two sets reach down to this part of the dominant length. */
    private static final double SHORTEST_PART = 0.4;

    private static final double PEAKS_TO_A_LOOP = 5;
    private static final double SWELLS_TO_A_LOOP = 3;
    private static final double LONGEST_TO_A_LOOP = 4;

    /** Numbers this short are exact in bake.json. */
    private static final int DIGITS = 4;

    List<Band> bands() {
        int most = settings.size() / TEXELS_TO_A_WAVE;
        double share = sea.swell().get(Swell.SHARE);
        double swells = share == 0 ? 0 : SWELLS_TO_A_TILE + share * (PEAKS_TO_A_TILE - SWELLS_TO_A_TILE);
        double wanted = settings.get(BakeSettings.TILE)
                * Math.max(PEAKS_TO_A_TILE * sea.surfaceScale(), swells * sea.swellLength());
        double largest = SHORTEST_PART * sea.surfaceScale() * most * most / LONGEST_TO_A_TILE;

        List<Band> bands = new ArrayList<>();
        bands.add(new Band(0, Decimals.significant(Math.min(wanted, largest), DIGITS), 0, most, most, settings.size()));
        for (int index = 1; index < settings.get(BakeSettings.SETS); index++) {
            double longest = bands.get(index - 1).shortestWave();
            double tile = Decimals.significant(LONGEST_TO_A_TILE * longest, DIGITS);
            bands.add(new Band(index, tile, tile / longest, most, most, settings.size()));
        }
        return bands;
    }

    /** In seconds. Every wave's period is bent to fit into it a whole number of times. */
    double period(Band band) {
        double swell = sea.swell().get(Swell.SHARE) == 0 ? 0 : SWELLS_TO_A_LOOP * DeepWater.period(sea.swellLength());
        double seconds = band.index() == 0
                ? Math.max(PEAKS_TO_A_LOOP * DeepWater.period(sea.surfaceScale()), swell)
                : LONGEST_TO_A_LOOP * DeepWater.period(band.longestWave());
        return Decimals.significant(settings.get(BakeSettings.LOOP) * seconds, DIGITS);
    }
}

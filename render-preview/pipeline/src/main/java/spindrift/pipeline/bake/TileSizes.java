package spindrift.pipeline.bake;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.Quantity;
import spindrift.presets.sea.Swell;
import spindrift.presets.sea.SwellSystem;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.WindSea;

/** Chooses the tile sizes and loop lengths for a sea. */
record TileSizes(SeaState sea, BakeSettings settings) {
    /** Linear filtering needs this many texels across the shortest wave. */
    private static final int TEXELS_PER_WAVE = 5;

    /** If fewer of a set's longest waves fitted in a tile, they would have too few directions. */
    private static final double LONGEST_WAVES_PER_TILE = 5.23;

    private static final double PEAK_WAVES_PER_TILE = 9;
    private static final double SWELLS_PER_TILE = 3;

    /** However long a swell is, the sets cover wavelengths down to this fraction of the shortest peak. */
    private static final double SHORTEST_WAVE_FRACTION = 0.4;

    private static final double PEAK_PERIODS_PER_LOOP = 5;
    private static final double SWELLS_PER_LOOP = 3;
    private static final double LONGEST_PERIODS_PER_LOOP = 4;

    /** Values are rounded to this many digits, so that bake.json holds them exactly. */
    private static final int DIGITS = 4;

    List<CascadeBand> bands() {
        int maxWaves = maxWaves();
        List<CascadeBand> bands = new ArrayList<>();
        bands.add(
                new CascadeBand(0, Decimals.significant(firstTile(), DIGITS), 0, maxWaves, maxWaves, settings.size()));
        while (bands.size() < settings.get(BakeSettings.SETS) || needsAnotherSet(bands)) {
            double longest = bands.get(bands.size() - 1).shortestWave();
            double tile = Decimals.significant(LONGEST_WAVES_PER_TILE * longest, DIGITS);
            bands.add(new CascadeBand(bands.size(), tile, tile / longest, maxWaves, maxWaves, settings.size()));
        }
        return bands;
    }

    private int maxWaves() {
        return settings.size() / TEXELS_PER_WAVE;
    }

    /** Returns the width of the first tile, m: enough for the longest waves, as long as the sets still reach the wind sea. */
    private double firstTile() {
        WindSea wind = sea.windSea();
        double share = wind.relativeSwell().get(Swell.SHARE);
        double relativeSwells = share == 0 ? 0 : SWELLS_PER_TILE + share * (PEAK_WAVES_PER_TILE - SWELLS_PER_TILE);
        double wanted = settings.get(BakeSettings.TILE)
                * Math.max(PEAK_WAVES_PER_TILE * longestPeak(), relativeSwells * wind.relativeSwellLength());
        double largest = shortestNeeded() * maxWaves() * maxWaves() / LONGEST_WAVES_PER_TILE;
        double rangePerSet = maxWaves() / LONGEST_WAVES_PER_TILE;
        return Math.min(wanted, hasSwells() ? largest * Math.pow(rangePerSet, maxSets() - 2) : largest);
    }

    /** A long swell under a light wind spans more wavelengths than two sets hold. */
    private boolean needsAnotherSet(List<CascadeBand> bands) {
        return hasSwells()
                && bands.size() < maxSets()
                && bands.get(bands.size() - 1).shortestWave() > shortestNeeded();
    }

    private static double maxSets() {
        return Quantity.of(BakeSettings.SETS).limits().high();
    }

    private boolean hasSwells() {
        return swellLengths().findAny().isPresent();
    }

    private DoubleStream swellLengths() {
        return sea.swells().stream()
                .filter(swell -> swell.get(SwellSystem.HEIGHT) > 0)
                .mapToDouble(swell -> DeepWater.wavelength(swell.get(SwellSystem.PERIOD)));
    }

    /** Returns the longest peak wavelength of the wind sea and the swells, m. */
    private double longestPeak() {
        return swellLengths().reduce(sea.windSea().surfaceScale(), Math::max);
    }

    private double shortestNeeded() {
        double windSea =
                sea.windSea().height() == 0 ? longestPeak() : sea.windSea().surfaceScale();
        return SHORTEST_WAVE_FRACTION * swellLengths().reduce(windSea, Math::min);
    }

    /** Returns the loop length in seconds. Each wave's period is rounded to fit it a whole number of times. */
    double period(CascadeBand band) {
        WindSea wind = sea.windSea();
        double swell = wind.relativeSwell().get(Swell.SHARE) == 0
                ? 0
                : SWELLS_PER_LOOP * DeepWater.period(wind.relativeSwellLength());
        double seconds = band.index() == 0
                ? Math.max(PEAK_PERIODS_PER_LOOP * DeepWater.period(longestPeak()), swell)
                : LONGEST_PERIODS_PER_LOOP * DeepWater.period(band.longestWave());
        return Decimals.significant(settings.get(BakeSettings.LOOP) * seconds, DIGITS);
    }
}

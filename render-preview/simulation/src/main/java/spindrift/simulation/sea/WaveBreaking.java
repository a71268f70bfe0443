package spindrift.simulation.sea;

import java.util.List;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;
import spindrift.simulation.math.DeepWater;

/**
 * How much the crests break at one force, and how long their foam lasts.
 *
 * @param cover the fraction of the sea under foam, if it fades at the typical rate
 * @param decay the rate at which foam fades, per second
 * @param surfaceScale the length of the dominant waves, m
 */
public record WaveBreaking(double cover, double decay, double surfaceScale) {
    /** A seek simulates no foam that is older than this. */
    public static final double MAX_FOAM_AGE_SECONDS = 30;

    /** Choppiness times height over length, in a typical wind sea. */
    private static final double TYPICAL_STEEPNESS = 0.032;

    /** Foam typically lasts for this fraction of the dominant period. */
    private static final double TYPICAL_FOAM_LIFE = 0.45;

    /** Even a hurricane leaves some water bare. */
    private static final double MAX_COVER = 0.9;

    /** Foam this dense hides its own tiling. */
    private static final double DENSE_OPTICAL_DEPTH = 0.2;

    private static final Range VISIBLE_FRACTIONS = new Range(0.14, 1);

    public static WaveBreaking of(Preset preset) {
        SeaKey key = preset.seaState();
        double length = key.get(SeaKey.SURFACE_SCALE);
        // Round crests break too, if less often.
        double steepness = (0.4 + 0.6 * key.get(SeaKey.CHOPPINESS)) * key.get(SeaKey.HEIGHT) / length;
        double breakingRate = Math.tanh(Math.pow(steepness / TYPICAL_STEEPNESS, 2)) / Math.tanh(1);
        double wanted = Beaufort.whitecapCover(preset.get(Preset.FORCE)) * key.get(SeaKey.FOAM_AMOUNT) * breakingRate;
        return new WaveBreaking(MAX_COVER * Math.tanh(wanted / MAX_COVER), key.get(SeaKey.FOAM_DECAY), length);
    }

    /** Returns the period of the waves that break in a band, s. */
    static double period(CascadeBand band) {
        return DeepWater.period(band.breakingWave());
    }

    /**
     * Returns the fraction of the sea in which a band's foam shows. Rare whitecaps would repeat with their tile in an
     * obvious lattice, so the tile makes several times too many, and each repeat shows different ones.
     */
    double visibleFraction(CascadeBand band) {
        return VISIBLE_FRACTIONS.clamp(
                Math.sqrt(opticalDepth(band, CascadeBand.all(Quality.NORMAL)) / DENSE_OPTICAL_DEPTH));
    }

    /** Returns the threshold for a band of the FFT sea, whose foam shows in only its {@link #visibleFraction}. */
    double threshold(CascadeBand band) {
        double opticalDepth = opticalDepth(band, CascadeBand.all(Quality.NORMAL));
        return threshold(band, -Math.log1p(Math.expm1(-opticalDepth) / visibleFraction(band)));
    }

    /** Returns the threshold for one of a bake's bands, whose foam shows everywhere. */
    double threshold(CascadeBand band, List<CascadeBand> bands) {
        double opticalDepth = opticalDepth(band, bands);
        // A rare crest barely passes its threshold, and leaves thinner foam. The power is fitted to the cover of bakes.
        return threshold(band, Math.max(opticalDepth, 0.5 * Math.pow(2 * opticalDepth, 0.82)));
    }

    /**
     * Returns the compression, in standard deviations, at which a band's crests break; infinite if they never do. By
     * Rice's formula a point sees a crest above z once in exp(z²/2) periods, and each leaves foam that lasts a while.
     */
    private double threshold(CascadeBand band, double opticalDepth) {
        if (opticalDepth < 1e-6) {
            return Double.POSITIVE_INFINITY;
        }
        double periodsOfFoam = 0.2 + TYPICAL_FOAM_LIFE * DeepWater.period(surfaceScale) / period(band);
        return Math.sqrt(2 * Math.log1p(0.62 * periodsOfFoam / opticalDepth));
    }

    /**
     * Returns a band's share of the foam as an optical depth. These add where foam overlaps: the bare water is
     * exp(−depth).
     */
    private double opticalDepth(CascadeBand band, List<CascadeBand> bands) {
        double total = bands.stream().mapToDouble(this::weight).sum();
        return -Math.log1p(-cover) * (total == 0 ? 1.0 / bands.size() : weight(band) / total);
    }

    /** Returns how near a band is to the waves that break, which are much shorter than the dominant ones. */
    private double weight(CascadeBand band) {
        double breakingLength = 0.3 * Math.pow(surfaceScale, 0.85);
        double longer = Math.log(band.breakingWave() / breakingLength);
        // Much longer waves would leave huge patches of foam.
        double distance = longer / Math.log(longer > 0 ? 3.2 : 8);
        return Math.max(0, 1 - distance * distance);
    }
}

package spindrift.preview.sea;

import java.util.List;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.Span;
import spindrift.presets.sea.SeaKey;
import spindrift.preview.Quality;

/**
 * How much the crests break at one force, and how long their foam lasts.
 *
 * @param cover the share of the sea under foam, if it fades at the usual rate
 * @param decay the rate at which foam fades, per second
 * @param surfaceScale the length of the dominant waves, m
 */
public record Breaking(double cover, double decay, double surfaceScale) {
    /** A seek develops no foam that is older. */
    public static final double LONGEST_MEMORY_SECONDS = 30;

    /** Choppiness times height over length, in a sea as steep as the wind usually raises. */
    private static final double USUAL_STEEPNESS = 0.032;

    /** Foam usually lasts for this part of the dominant period. */
    private static final double USUAL_LIFE = 0.45;

    /** Even a hurricane leaves some water bare. */
    private static final double FULLEST_COVER = 0.9;

    /** Foam this deep hides its own repeats. */
    private static final double DENSE_DEPTH = 0.2;

    private static final Span SHARES = new Span(0.14, 1);

    public static Breaking of(Preset preset) {
        SeaKey key = preset.seaState();
        double length = key.get(SeaKey.SURFACE_SCALE);
        // Round crests break too, if less often.
        double steepness = (0.4 + 0.6 * key.get(SeaKey.CHOPPINESS)) * key.get(SeaKey.HEIGHT) / length;
        double eagerness = Math.tanh(Math.pow(steepness / USUAL_STEEPNESS, 2)) / Math.tanh(1);
        double wanted = Beaufort.whitecapCover(preset.get(Preset.FORCE)) * key.get(SeaKey.FOAM_AMOUNT) * eagerness;
        return new Breaking(FULLEST_COVER * Math.tanh(wanted / FULLEST_COVER), key.get(SeaKey.FOAM_DECAY), length);
    }

    /** The period of the waves that break in a band, s. */
    static double period(Band band) {
        return DeepWater.period(band.breakingWave());
    }

    /**
     * The part of the sea in which a band's foam shows. Rare whitecaps would repeat with their tile in a plain lattice,
     * so the tile makes several times too many, and each repeat shows different ones.
     */
    double share(Band band) {
        return SHARES.clamp(Math.sqrt(depth(band, Band.all(Quality.NORMAL)) / DENSE_DEPTH));
    }

    /** The threshold of one of the live sea's bands, whose foam shows in only its {@link #share}. */
    double threshold(Band band) {
        double depth = depth(band, Band.all(Quality.NORMAL));
        return threshold(band, -Math.log1p(Math.expm1(-depth) / share(band)));
    }

    /** The threshold of one among some bands whose foam shows everywhere. */
    double threshold(Band band, List<Band> among) {
        double depth = depth(band, among);
        // A rare crest barely passes its threshold, and leaves thinner foam. The power is fitted to the cover of bakes.
        return threshold(band, Math.max(depth, 0.5 * Math.pow(2 * depth, 0.82)));
    }

    /**
     * The compression, in standard deviations, at which a band's crests break; infinite if they never do. By Rice's
     * formula a point sees a crest over z once in exp(z²/2) periods, and each leaves foam that lasts a while.
     */
    private double threshold(Band band, double depth) {
        if (depth < 1e-6) {
            return Double.POSITIVE_INFINITY;
        }
        double periodsOfFoam = 0.2 + USUAL_LIFE * DeepWater.period(surfaceScale) / period(band);
        return Math.sqrt(2 * Math.log1p(0.62 * periodsOfFoam / depth));
    }

    /** A band's part of the foam. Depths add where covers overlap: the water left bare is exp(−depth). */
    private double depth(Band band, List<Band> among) {
        double total = among.stream().mapToDouble(this::liking).sum();
        return -Math.log1p(-cover) * (total == 0 ? 1.0 / among.size() : liking(band) / total);
    }

    /** How near a band is to the waves that break, which are a good deal shorter than the dominant ones. */
    private double liking(Band band) {
        double breakingLength = 0.3 * Math.pow(surfaceScale, 0.85);
        double longer = Math.log(band.breakingWave() / breakingLength);
        // Waves that are much longer would leave great blots.
        double distance = longer / Math.log(longer > 0 ? 3.2 : 8);
        return Math.max(0, 1 - distance * distance);
    }
}

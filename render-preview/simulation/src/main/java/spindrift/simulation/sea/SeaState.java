package spindrift.simulation.sea;

import java.util.List;
import org.joml.Vector2dc;
import spindrift.presets.Preset;
import spindrift.presets.coast.Breakers;
import spindrift.presets.coast.Coast;
import spindrift.presets.form.Range;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sea.SwellSystem;
import spindrift.simulation.math.Bearing;
import spindrift.simulation.math.DeepWater;
import spindrift.simulation.sea.surf.SurfSource;
import spindrift.simulation.sea.surf.SurfState;
import spindrift.simulation.sea.surf.WaveSystem;

/**
 * All that shapes the waves at one force. An edit that leaves it equal does not change the waves.
 *
 * @param windSea the keyed waves
 * @param swells the swells that add to them
 * @param solo the wavelengths, m, that are kept. The others are muted, with no change to these
 * @param bakedCascades baked waves that play in place of those that the other values describe; empty for the FFT sea
 * @param breakers the settings of the waves at a coast
 */
public record SeaState(
        long seed,
        CrestShape crests,
        WindSea windSea,
        List<SwellSystem> swells,
        Range solo,
        List<BakedFrames> bakedCascades,
        Breakers breakers) {
    public static final Range ALL_WAVELENGTHS = new Range(0, Double.POSITIVE_INFINITY);

    /** Where a direction is keyed, the surf has the one at this force. */
    private static final double SURF_BEARING_FORCE = 5;

    public static SeaState of(Preset preset) {
        Sea sea = preset.get(Preset.SEA);
        SeaKey key = preset.seaState();
        return new SeaState(
                sea.get(Sea.SEED).longValue(),
                new CrestShape(key.get(SeaKey.CHOPPINESS), sea.get(Sea.PEAKS), sea.get(Sea.LEAN)),
                WindSea.of(sea, key),
                sea.get(Sea.SWELLS),
                ALL_WAVELENGTHS,
                List.of(),
                preset.get(Preset.COAST).map(coast -> coast.get(Coast.BREAKERS)).orElseGet(Breakers.FORM::defaults));
    }

    public double choppiness() {
        return crests.choppiness();
    }

    /** Returns the most that the water moves sideways for each metre of a wave's amplitude. */
    public double maxSidewaysRatio() {
        return crests.choppinessOf(1) + crests.lean();
    }

    /** Returns a copy in which only some wavelengths, m, are kept. */
    public SeaState withSolo(Range wavelengths) {
        return new SeaState(seed, crests, windSea, swells, wavelengths, bakedCascades, breakers);
    }

    /** Returns a copy that plays baked waves, which hold its swells too. The numbers are those that they were baked with. */
    public SeaState withBake(double surfaceScale, double height, double bakedChoppiness, List<BakedFrames> cascades) {
        return new SeaState(
                seed,
                new CrestShape(bakedChoppiness, 0, 0),
                windSea.withSize(surfaceScale, height),
                List.of(),
                solo,
                cascades,
                breakers);
    }

    /** Returns the significant height of the wind sea and the swells together, m. */
    public double height() {
        return SwellSystem.totalHeight(windSea.height(), swells);
    }

    /** Returns the peak wavelength of the wind sea or of a swell, whichever has the highest peak in the spectrum, m. */
    public double dominantWavelength() {
        double wavelength = windSea.surfaceScale();
        // At one relative bandwidth, a peak's density over frequency goes with the variance times the period.
        double peak = windSea.height() * windSea.height() * DeepWater.period(wavelength);
        for (SwellSystem swell : swells) {
            double swellPeak = Math.pow(swell.get(SwellSystem.HEIGHT), 2) * swell.get(SwellSystem.PERIOD);
            if (swellPeak > peak) {
                peak = swellPeak;
                wavelength = DeepWater.wavelength(swell.get(SwellSystem.PERIOD));
            }
        }
        return wavelength;
    }

    /** Returns the unit vector along which the wind sea travels, as x and z. */
    public Vector2dc waveDirection() {
        return Bearing.headingFrom(windSea.direction());
    }

    /** Returns the waves that come in to a coast. */
    public SurfState surf() {
        SurfState surf = SurfState.of(height(), windSystem(), swellSystems(), breakers);
        return solo.contains(surf.wavelength()) ? surf : surf.flattened();
    }

    /** Returns the bearings for which a preset's coast needs maps of the surf. They serve every force. */
    public static List<Double> surfBearings(Preset preset) {
        SeaState sea = of(preset.atForce(SURF_BEARING_FORCE));
        return SurfSource.bearings(sea.windSystem(), sea.swellSystems());
    }

    private WaveSystem windSystem() {
        return new WaveSystem(windSea.height(), DeepWater.period(windSea.surfaceScale()), windSea.direction());
    }

    private List<WaveSystem> swellSystems() {
        return swells.stream()
                .map(swell -> new WaveSystem(
                        swell.get(SwellSystem.HEIGHT), swell.get(SwellSystem.PERIOD), swell.get(SwellSystem.DIRECTION)))
                .toList();
    }
}

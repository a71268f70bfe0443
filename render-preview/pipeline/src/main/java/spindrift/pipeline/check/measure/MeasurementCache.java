package spindrift.pipeline.check.measure;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindSound;
import spindrift.presets.wind.Zone;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.ship.StartPlacement;
import spindrift.simulation.ship.hull.HullShapeCache;
import spindrift.simulation.sound.SoundBank;
import spindrift.simulation.world.FixedStepWorld;

/** Runs the simulations that rules need, and keeps each result until what it was computed from changes. */
public final class MeasurementCache {
    private static final LoudnessInputs DEFAULT_WIND =
            new LoudnessInputs(Wind.FORM.defaults().get(Wind.SOUND), new SoundBank(Map.of()));

    /** Most presets keep the default wind, and metering it takes seconds. */
    private static final Supplier<PeakLoudness> DEFAULT_LOUDNESS = Memoized.once(DEFAULT_WIND::measure);

    private final HullShapeCache hullShapes = new HullShapeCache();
    private final Memoized<Sea, SurfaceFolding> folding = new Memoized<>(SurfaceFolding::worstOf);
    private final Memoized<LoudnessInputs, PeakLoudness> loudness =
            new Memoized<>(inputs -> inputs.equals(DEFAULT_WIND) ? DEFAULT_LOUDNESS.get() : inputs.measure());
    private final Memoized<List<FixedStepWorld.Inputs>, List<Capsize>> capsizes = new Memoized<>(Capsize::find);

    private record LoudnessInputs(WindSound mix, SoundBank sounds) {
        PeakLoudness measure() {
            return PeakLoudness.of(mix, sounds);
        }
    }

    public StartPlacement placement(Ship ship, WorldAssets assets) {
        return StartPlacement.of(ship, hullShapes.shapeOf(ship, assets.models()).dimensions());
    }

    public SurfaceFolding folding(Preset preset) {
        return folding.get(preset.get(Preset.SEA));
    }

    /** Returns the wind's peak loudness in the loudest zone. */
    public PeakLoudness loudness(Preset preset, WorldAssets assets) {
        Wind wind = preset.get(Preset.WIND);
        double zoneGain = wind.get(Wind.ZONES).stream()
                .mapToDouble(zone -> zone.get(Zone.LEVEL))
                .reduce(0, Math::max);
        return loudness.get(new LoudnessInputs(wind.get(Wind.SOUND), assets.sounds()))
                .raised(zoneGain);
    }

    /** Runs a sea trial at each of some forces. */
    public List<Capsize> capsizes(Preset preset, WorldAssets assets, List<Double> forces) {
        return capsizes.get(forces.stream()
                .map(force -> FixedStepWorld.Inputs.of(preset.with(Preset.FORCE, force), assets))
                .toList());
    }
}

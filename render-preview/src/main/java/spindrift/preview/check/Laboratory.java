package spindrift.preview.check;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import spindrift.presets.Preset;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.cache.Memo;
import spindrift.preview.hull.Shipyard;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.ship.Berth;
import spindrift.preview.sound.SoundBank;

/** Runs the simulation for the rules, and keeps each result until something that it depends on changes. */
final class Laboratory {
    private static final Setting USUAL = new Setting(bedOf(Wind.FORM.defaults()), new SoundBank(Map.of()));

    /** Most presets keep the usual wind, and listening to it takes seconds. */
    private static final Supplier<Loudness> USUAL_LOUDNESS = Memo.once(() -> Loudness.of(USUAL.preset, USUAL.sounds));

    private final Shipyard shipyard = new Shipyard();
    private final Memo<Sea, Folding> folding = new Memo<>(Folding::worstOf);
    private final Memo<Setting, Loudness> loudness =
            new Memo<>(key -> key.equals(USUAL) ? USUAL_LOUDNESS.get() : Loudness.of(key.preset, key.sounds));
    private final Memo<Voyage, List<Capsize>> capsizes =
            new Memo<>(key -> Capsize.find(key.preset, key.scenery, key.forces));

    private record Setting(Preset preset, SoundBank sounds) {}

    private record Voyage(Preset preset, Scenery scenery, List<Double> forces) {}

    Berth berth(Ship ship, Scenery scenery) {
        return Berth.of(ship, shipyard.build(ship, scenery.models()).design());
    }

    Folding folding(Preset preset) {
        return folding.get(preset.get(Preset.SEA));
    }

    Loudness loudness(Preset preset, Scenery scenery) {
        Wind wind = preset.get(Preset.WIND);

        double zone = wind.get(Wind.ZONES).stream()
                .mapToDouble(each -> each.get(Zone.LEVEL))
                .reduce(0, Math::max);
        return loudness.get(new Setting(bedOf(wind), scenery.sounds())).raised(zone);
    }

    /** The seed only shuffles the gusts, so a new one must not bring a finding or take one away. */
    private static Preset bedOf(Wind wind) {
        return Preset.defaults()
                .update(
                        Preset.WIND,
                        usual -> usual.with(Wind.SOUND, wind.get(Wind.SOUND)).with(Wind.EMITTERS, List.of()));
    }

    List<Capsize> capsizes(Preset preset, Scenery scenery, List<Double> forces) {
        Preset felt = Preset.defaults()
                .with(Preset.SEA, preset.get(Preset.SEA))
                .with(Preset.WIND, preset.get(Preset.WIND))
                .with(Preset.SHIPS, preset.get(Preset.SHIPS));
        return capsizes.get(new Voyage(felt, scenery, forces));
    }
}

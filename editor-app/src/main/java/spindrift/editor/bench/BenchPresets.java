package spindrift.editor.bench;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.Preset;
import spindrift.presets.form.Pair;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Vorticle;
import spindrift.presets.wind.VorticleKind;
import spindrift.presets.wind.Wind;
import spindrift.simulation.math.Hash;

/** The presets that are timed. */
public final class BenchPresets {
    private static final List<Hull> HULLS = List.of(Hull.BRIG, Hull.FRIGATE, Hull.SLOOP);
    private static final List<Pair> SQUADRON = List.of(new Pair(0, 0), new Pair(-70, -110), new Pair(45, -50));
    private static final double SQUADRONS_APART = 190;

    private BenchPresets() {}

    /** In squadrons of three, of which the first is all in the usual camera's sight. */
    public static List<Ship> ships(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    int squadron = i / 3;
                    Pair place = SQUADRON.get(i % 3);
                    return Ship.FORM
                            .defaults()
                            .with(Ship.NAME, "Ship " + i)
                            .with(Ship.HULL, HULLS.get(i % 3))
                            .with(Ship.HEADING, 90.0)
                            .with(
                                    Ship.POSITION,
                                    new Pair(
                                            place.first() + SQUADRONS_APART * (squadron % 3),
                                            place.second() - SQUADRONS_APART * Math.floorDiv(squadron, 3)));
                })
                .toList();
    }

    /** Each emitter plays so often that about three of its vorticles blow at once. */
    static Preset crowded(int ships, int emitters) {
        Emitter busy = Emitter.FORM
                .defaults()
                .with(Emitter.ON, Mount.WORLD)
                .with(Emitter.TABLE, List.of(EmitterRow.of(-20, 0.2, 0.3)))
                .with(Emitter.VORTICLE, Vorticle.of(VorticleKind.VORTEX, 12, 12));
        List<Emitter> all = IntStream.range(0, emitters)
                .mapToObj(i -> busy.with(Emitter.NAME, "Emitter " + i).with(Emitter.POSITION, place(i)))
                .toList();
        return Preset.defaults()
                .with(Preset.SHIPS, ships(ships))
                .update(Preset.WIND, wind -> wind.with(Wind.EMITTERS, all));
    }

    private static Pair place(int index) {
        return new Pair(600 * Hash.unit(1, index, 0) - 100, 100 - 800 * Hash.unit(1, index, 1));
    }
}

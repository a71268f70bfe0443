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

/** Builds the presets that the benchmarks use. */
public final class BenchPresets {
    private static final List<Hull> HULLS = List.of(Hull.BRIG, Hull.FRIGATE, Hull.SLOOP);
    private static final List<Pair> GROUP_OFFSETS = List.of(new Pair(0, 0), new Pair(-70, -110), new Pair(45, -50));
    private static final double GROUP_SPACING = 190;

    private BenchPresets() {}

    /** Returns ships in groups of three. The default camera sees all of the first group. */
    public static List<Ship> ships(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    int group = i / 3;
                    Pair position = GROUP_OFFSETS.get(i % 3);
                    return Ship.FORM
                            .defaults()
                            .with(Ship.NAME, "Ship " + i)
                            .with(Ship.HULL, HULLS.get(i % 3))
                            .with(Ship.HEADING, 90.0)
                            .with(
                                    Ship.POSITION,
                                    new Pair(
                                            position.first() + GROUP_SPACING * (group % 3),
                                            position.second() - GROUP_SPACING * Math.floorDiv(group, 3)));
                })
                .toList();
    }

    /** Returns a preset whose emitters each keep about three vorticles active. */
    static Preset crowded(int ships, int emitters) {
        Emitter busy = Emitter.FORM
                .defaults()
                .with(Emitter.ON, Mount.WORLD)
                .with(Emitter.TABLE, List.of(EmitterRow.of(-20, 0.2, 0.3)))
                .with(Emitter.VORTICLE, Vorticle.of(VorticleKind.VORTEX, 12, 12));
        List<Emitter> all = IntStream.range(0, emitters)
                .mapToObj(i -> busy.with(Emitter.NAME, "Emitter " + i).with(Emitter.POSITION, position(i)))
                .toList();
        return Preset.defaults()
                .with(Preset.SHIPS, ships(ships))
                .update(Preset.WIND, wind -> wind.with(Wind.EMITTERS, all));
    }

    private static Pair position(int index) {
        return new Pair(600 * Hash.unit(1, index, 0) - 100, 100 - 800 * Hash.unit(1, index, 1));
    }
}

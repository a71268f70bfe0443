package spindrift.presets.wind;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.form.Pair;

/** The emitters that a preset starts with. */
public final class DefaultEmitters {
    private DefaultEmitters() {}

    static List<Emitter> emitters() {
        List<Emitter> emitters = new ArrayList<>(ofVersion1());
        emitters.set(
                0,
                emitters.get(0)
                        .with(Emitter.ACTIVE, new Pair(-45, 0))
                        .with(Emitter.TABLE, table(-42, 14, 26, -22, 5, 11, -10, 3, 7)));
        return List.copyOf(emitters);
    }

    /** Returns those of a version 1 file that has none of its own. Its hull does not groan in a gale. */
    public static List<Emitter> ofVersion1() {
        return List.of(
                onEveryShip("Hull groans", BuiltInSound.GROAN, 4, 1)
                        .with(Emitter.ACTIVE, Emitter.LOW)
                        .with(Emitter.TABLE, table(-42, 14, 26, -22, 5, 11)),
                onEveryShip("Rope creaks", BuiltInSound.CREAK, -3, 9)
                        .with(Emitter.ACTIVE, Emitter.MEDIUM)
                        .with(Emitter.TABLE, table(-32, 8, 16, -14, 1.5, 4)),
                onEveryShip("Sail cracks", BuiltInSound.SAIL, -7, 16)
                        .with(Emitter.ACTIVE, Emitter.HIGH)
                        .with(Emitter.TABLE, table(-20, 9, 18, -7, 2, 5))
                        .with(Emitter.VORTICLE, Vorticle.of(VorticleKind.VORTEX, 12, 10)),
                onEveryShip("Bell", BuiltInSound.BELL, -10, 5)
                        .with(Emitter.ACTIVE, Emitter.HIGH)
                        .with(Emitter.VOLUME, 2.0)
                        .with(Emitter.TABLE, table(-20, 25, 45, -7, 7, 16)),
                fire("Galley fire", 3).with(Emitter.VOLUME, 2.0),
                fire("Blaze", 14).with(Emitter.ON, Mount.BURNING_SHIPS).with(Emitter.VOLUME, 12.0),
                onEveryShip("Settling", BuiltInSound.GROAN, 9, 2)
                        .with(Emitter.TRIGGER, Trigger.LULL)
                        .with(Emitter.ACTIVE, new Pair(-22, 0))
                        .with(Emitter.TABLE, table(-22, 10, 20, -7, 6, 12)));
    }

    private static Emitter fire(String name, double radius) {
        return onEveryShip(name, BuiltInSound.FIRE, -6, 4)
                .with(Emitter.TRIGGER, Trigger.GUST)
                .with(Emitter.ACTIVE, new Pair(-42, 0))
                .with(Emitter.TABLE, table(-40, 12, 20, -7, 4, 8))
                .with(Emitter.VORTICLE, Vorticle.of(VorticleKind.UPDRAUGHT, radius, 8));
    }

    private static Emitter onEveryShip(String name, BuiltInSound sound, double aft, double height) {
        return Emitter.FORM
                .defaults()
                .with(Emitter.NAME, name)
                .with(Emitter.BUILT_IN, sound)
                .with(Emitter.VOLUME, 7.0)
                .with(Emitter.ON, Mount.EVERY_SHIP)
                .with(Emitter.POSITION, new Pair(0, aft))
                .with(Emitter.HEIGHT, height);
    }

    /** Builds a table from three numbers for each row: RMS, shortest wait and longest wait. */
    private static List<EmitterRow> table(double... cells) {
        return IntStream.range(0, cells.length / 3)
                .mapToObj(row -> EmitterRow.of(cells[3 * row], cells[3 * row + 1], cells[3 * row + 2]))
                .toList();
    }
}

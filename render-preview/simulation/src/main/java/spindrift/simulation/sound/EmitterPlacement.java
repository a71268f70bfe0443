package spindrift.simulation.sound;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Mount;
import spindrift.simulation.cache.Memoized;

/** Finds where each emitter is, once for each ship that has it. */
public final class EmitterPlacement {
    /** With more than this many on all ships together, only those of the ships nearest to the listener are run. */
    public static final int MAX_ON_SHIPS = 2048;

    private final Memoized<Mounts, List<List<Integer>>> emittersByShip = new Memoized<>(Mounts::byShip);

    /** An emitter on a ship, by their indices in the preset; ship −1 is none. */
    record Instance(int emitter, int ship) {}

    private record Mounts(List<Emitter> emitters, List<Ship> ships) {
        List<List<Integer>> byShip() {
            return IntStream.range(0, ships.size())
                    .mapToObj(ship -> IntStream.range(0, emitters.size())
                            .filter(i -> isOnShip(ships.get(ship), ship, emitters.get(i)))
                            .boxed()
                            .toList())
                    .toList();
        }
    }

    EmitterPlacement() {}

    Map<Instance, Vector3dc> place(List<Emitter> emitters, List<EmitterShip> ships, Vector3dc listener) {
        Map<Instance, Vector3dc> positions = new HashMap<>();
        List<List<Integer>> byShip = emittersByShip.get(
                new Mounts(emitters, ships.stream().map(EmitterShip::ship).toList()));
        List<Integer> nearestFirst = IntStream.range(0, ships.size())
                .boxed()
                .sorted(Comparator.comparingDouble(ship -> ships.get(ship)
                        .placement()
                        .getTranslation(new Vector3d())
                        .distanceSquared(listener)))
                .toList();
        for (int ship : nearestFirst) {
            if (positions.size() + byShip.get(ship).size() <= MAX_ON_SHIPS) {
                byShip.get(ship)
                        .forEach(index -> positions.put(
                                new Instance(index, ship), ships.get(ship).toWorld(offset(emitters.get(index)))));
            }
        }
        for (int index = 0; index < emitters.size(); index++) {
            Mount mount = emitters.get(index).get(Emitter.ON);
            if (needsNoShip(mount, ships.size())) {
                Vector3d offset = offset(emitters.get(index));
                positions.put(new Instance(index, -1), mount == Mount.WORLD ? offset : offset.add(listener));
            }
        }
        return positions;
    }

    private static Vector3d offset(Emitter emitter) {
        return new Vector3d(
                emitter.get(Emitter.POSITION).first(),
                emitter.get(Emitter.HEIGHT),
                emitter.get(Emitter.POSITION).second());
    }

    /** Returns the number of positions at which an emitter plays. */
    public static long instanceCount(Emitter emitter, List<Ship> ships) {
        return needsNoShip(emitter.get(Emitter.ON), ships.size())
                ? 1
                : IntStream.range(0, ships.size())
                        .filter(i -> isOnShip(ships.get(i), i, emitter))
                        .count();
    }

    private static boolean needsNoShip(Mount mount, int ships) {
        return mount == Mount.WORLD || (mount == Mount.LEAD_SHIP && ships == 0);
    }

    public static boolean isOnShip(Ship ship, int shipIndex, Emitter emitter) {
        return switch (emitter.get(Emitter.ON)) {
            case LEAD_SHIP -> shipIndex == 0;
            case EVERY_SHIP -> true;
            case BURNING_SHIPS -> ship.get(Ship.BURNING);
            case NAMED_SHIP -> ship.get(Ship.NAME).equals(emitter.get(Emitter.SHIP));
            case WORLD -> false;
        };
    }
}

package spindrift.simulation.sound;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Vorticle;
import spindrift.presets.wind.VorticleKind;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.Hash;

/** Runs every emitter on every ship that has it, and keeps the voices that are playing. */
public final class SoundEmitters {
    /** The wind's level at which an emitter plays at its own volume, dB. */
    public static final double FULL_VOLUME_RMS = -6;

    private static final Vorticle MUZZLE_BLAST = Vorticle.of(VorticleKind.BLAST, 22, 30);
    private static final double GUN_GAIN = 2.5;

    private final Map<Instance, EmitterTimer> timers = new HashMap<>();
    private final List<Voice> voices = new ArrayList<>();
    private final Map<Instance, Vector3dc> positions = new HashMap<>();
    private List<Emitter> emitters = List.of();
    private List<List<SoundClip>> pools = List.of();
    private long seed;
    private int shots;

    /** An emitter on a ship, by their indices in the preset; ship −1 is none. */
    private record Instance(int emitter, int ship) {}

    public List<Voice> voices() {
        return List.copyOf(voices);
    }

    /** Returns the position of each emitter, once for each ship that has it. */
    public List<Vector3dc> positions() {
        return List.copyOf(positions.values());
    }

    void edit(List<Emitter> edited, SoundBank bank) {
        if (edited.size() != emitters.size()) {
            timers.clear();
        }
        emitters = edited;
        pools = edited.stream().map(bank::pool).toList();
    }

    void restart(long newSeed) {
        seed = newSeed;
        timers.clear();
        voices.clear();
    }

    void fireCannon(double time, Vector3dc muzzle, double rms) {
        List<SoundClip> pool = SoundBank.pool(BuiltInSound.CANNON);
        voices.add(new Voice(
                new SoundEvent(time, -1, -1, pool.get(shots++ % pool.size()), GUN_GAIN, rms), muzzle, MUZZLE_BLAST));
    }

    /** Plays a voice that belongs to no emitter. */
    void play(Voice voice) {
        voices.add(voice);
    }

    void updatePositions(List<EmitterShip> ships, ListenerPose listenerPose) {
        positions.clear();
        for (int index = 0; index < emitters.size(); index++) {
            Emitter emitter = emitters.get(index);
            Vector3d position = new Vector3d(
                    emitter.get(Emitter.POSITION).first(),
                    emitter.get(Emitter.HEIGHT),
                    emitter.get(Emitter.POSITION).second());
            for (int ship = 0; ship < ships.size(); ship++) {
                if (isOnShip(ships.get(ship).ship(), ship, emitter)) {
                    positions.put(new Instance(index, ship), ships.get(ship).toWorld(position));
                }
            }
            Mount mount = emitter.get(Emitter.ON);
            if (needsNoShip(mount, ships.size())) {
                positions.put(
                        new Instance(index, -1),
                        mount == Mount.WORLD ? position : position.add(listenerPose.position()));
            }
        }
    }

    /** Returns the number of positions at which an emitter plays. */
    public static long instanceCount(Emitter emitter, List<Ship> ships) {
        return needsNoShip(emitter.get(Emitter.ON), ships.size())
                ? 1
                : IntStream.range(0, ships.size())
                        .filter(i -> isOnShip(ships.get(i), i, emitter))
                        .count();
    }

    /** Returns how many emitters before the one at an index have its name. */
    public static long earlierWithSameName(List<Emitter> emitters, int index) {
        String name = emitters.get(index).get(Emitter.NAME);
        return emitters.subList(0, index).stream()
                .filter(other -> other.get(Emitter.NAME).equals(name))
                .count();
    }

    private static boolean needsNoShip(Mount mount, int ships) {
        return mount == Mount.WORLD || (mount == Mount.LEAD_SHIP && ships == 0);
    }

    private static boolean isOnShip(Ship ship, int shipIndex, Emitter emitter) {
        return switch (emitter.get(Emitter.ON)) {
            case LEAD_SHIP -> shipIndex == 0;
            case EVERY_SHIP -> true;
            case BURNING_SHIPS -> ship.get(Ship.BURNING);
            case NAMED_SHIP -> ship.get(Ship.NAME).equals(emitter.get(Emitter.SHIP));
            case WORLD -> false;
        };
    }

    /** Moves on by some seconds to a time, and returns the voices that started meanwhile, in order. */
    List<Voice> step(LoudnessMeter meter, double time, double seconds) {
        voices.removeIf(voice -> voice.isOver(time - seconds));
        voices.replaceAll(voice -> voice.movedTo(positions.getOrDefault(
                new Instance(voice.event().emitter(), voice.event().ship()), voice.position())));
        List<Voice> started = new ArrayList<>();
        positions.forEach((instance, position) -> {
            Emitter emitter = emitters.get(instance.emitter);
            EmitterTimer timer = timers.computeIfAbsent(
                    instance, unused -> new EmitterTimer(seedOf(instance), emitter, meter.rms()));
            timer.step(emitter, meter, seconds, secondsBack -> {
                double gain = SoundClip.gain(
                        emitter.get(Emitter.VOLUME) + emitter.get(Emitter.FOLLOW) * (meter.rms() - FULL_VOLUME_RMS));
                SoundEvent event = new SoundEvent(
                        time - secondsBack,
                        instance.emitter,
                        instance.ship,
                        timer.pickClip(pools.get(instance.emitter)),
                        gain,
                        meter.rms());
                started.add(new Voice(event, position, emitter.get(Emitter.VORTICLE)));
            });
        });
        started.sort(Comparator.comparingDouble(voice -> voice.event().time()));
        voices.addAll(started);
        return started;
    }

    /**
     * Seeds an emitter by its name, so that it plays the same when others are added. Equal names are told apart by
     * order.
     */
    private long seedOf(Instance instance) {
        String name = emitters.get(instance.emitter).get(Emitter.NAME);
        long sameNameCount = earlierWithSameName(emitters, instance.emitter);
        return Double.doubleToLongBits(Hash.unit(seed + sameNameCount, name.hashCode(), Math.max(0, instance.ship)));
    }
}

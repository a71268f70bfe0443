package spindrift.preview.wind;

import java.util.ArrayList;
import java.util.Collection;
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
import spindrift.preview.noise.Hash;
import spindrift.preview.sound.Clip;
import spindrift.preview.sound.SoundBank;

/** Runs every emitter on everything that carries it, and keeps the voices that are sounding. */
public final class Emitters {
    /** The RMS at which an emitter has its own volume, dB. */
    private static final double FULL_VOLUME_RMS = -6;

    private static final Vorticle MUZZLE_BLAST = Vorticle.of(VorticleKind.BLAST, 22, 30);
    private static final double GUN_GAIN = 2.5;

    private final Map<Station, Schedule> schedules = new HashMap<>();
    private final List<Voice> voices = new ArrayList<>();
    private final Map<Station, Vector3dc> places = new HashMap<>();
    private List<Emitter> emitters = List.of();
    private List<List<Clip>> pools = List.of();
    private long seed;
    private int shots;

    /** An emitter on a ship, by their places in the preset; −1 is no ship. */
    private record Station(int emitter, int ship) {}

    public List<Voice> voices() {
        return voices;
    }

    /** Where each emitter is, on each thing that carries it. */
    public Collection<Vector3dc> places() {
        return places.values();
    }

    void edit(List<Emitter> edited, SoundBank bank) {
        if (edited.size() != emitters.size()) {
            schedules.clear();
        }
        emitters = edited;
        pools = edited.stream().map(bank::pool).toList();
    }

    void restart(long newSeed) {
        seed = newSeed;
        schedules.clear();
        voices.clear();
    }

    /** A gun goes off. */
    void bang(double time, Vector3dc muzzle, double rms) {
        List<Clip> pool = SoundBank.pool(BuiltInSound.CANNON);
        voices.add(new Voice(
                new Voice.Cue(time, -1, -1, pool.get(shots++ % pool.size()), GUN_GAIN, rms), muzzle, MUZZLE_BLAST));
    }

    /** Finds where each emitter is. */
    void place(List<Carrier> ships, Ears ears) {
        places.clear();
        for (int index = 0; index < emitters.size(); index++) {
            Emitter emitter = emitters.get(index);
            Vector3d position = new Vector3d(
                    emitter.get(Emitter.POSITION).first(),
                    emitter.get(Emitter.HEIGHT),
                    emitter.get(Emitter.POSITION).second());
            for (int ship = 0; ship < ships.size(); ship++) {
                if (carries(ships.get(ship).ship(), ship, emitter)) {
                    places.put(new Station(index, ship), ships.get(ship).placeOf(position));
                }
            }
            Mount mount = emitter.get(Emitter.ON);
            if (standsAlone(mount, ships.size())) {
                places.put(new Station(index, -1), mount == Mount.WORLD ? position : position.add(ears.position()));
            }
        }
    }

    /** In how many places an emitter plays. */
    public static long stations(Emitter emitter, List<Ship> ships) {
        return standsAlone(emitter.get(Emitter.ON), ships.size())
                ? 1
                : IntStream.range(0, ships.size())
                        .filter(i -> carries(ships.get(i), i, emitter))
                        .count();
    }

    private static boolean standsAlone(Mount mount, int ships) {
        return mount == Mount.WORLD || (mount == Mount.LEAD_SHIP && ships == 0);
    }

    private static boolean carries(Ship ship, int place, Emitter emitter) {
        return switch (emitter.get(Emitter.ON)) {
            case LEAD_SHIP -> place == 0;
            case EVERY_SHIP -> true;
            case BURNING_SHIPS -> ship.get(Ship.BURNING);
            case NAMED_SHIP -> ship.get(Ship.NAME).equals(emitter.get(Emitter.SHIP));
            case WORLD -> false;
        };
    }

    /** Moves on by some seconds to a time, and returns the voices that began meanwhile, in order. */
    List<Voice> step(Meter meter, double time, double seconds) {
        voices.removeIf(voice -> voice.isOver(time - seconds));
        voices.forEach(voice -> voice.moveTo(places.getOrDefault(
                new Station(voice.cue().emitter(), voice.cue().ship()), voice.position())));
        List<Voice> begun = new ArrayList<>();
        places.forEach((station, place) -> {
            Emitter emitter = emitters.get(station.emitter);
            Schedule schedule =
                    schedules.computeIfAbsent(station, unused -> new Schedule(seedOf(station), emitter, meter.rms()));
            schedule.step(emitter, meter, seconds, ago -> {
                double gain = Clip.gain(
                        emitter.get(Emitter.VOLUME) + emitter.get(Emitter.FOLLOW) * (meter.rms() - FULL_VOLUME_RMS));
                Voice.Cue cue = new Voice.Cue(
                        time - ago,
                        station.emitter,
                        station.ship,
                        schedule.pick(pools.get(station.emitter)),
                        gain,
                        meter.rms());
                begun.add(new Voice(cue, place, emitter.get(Emitter.VORTICLE)));
            });
        });
        begun.sort(Comparator.comparingDouble(voice -> voice.cue().time()));
        voices.addAll(begun);
        return begun;
    }

    /** By its name, so that it plays the same when others are added; namesakes are told apart by their order. */
    private long seedOf(Station station) {
        String name = emitters.get(station.emitter).get(Emitter.NAME);
        long namesakes = emitters.subList(0, station.emitter).stream()
                .filter(other -> other.get(Emitter.NAME).equals(name))
                .count();
        return Double.doubleToLongBits(Hash.unit(seed + namesakes, name.hashCode(), Math.max(0, station.ship)));
    }
}

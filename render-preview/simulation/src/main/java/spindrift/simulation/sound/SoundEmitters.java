package spindrift.simulation.sound;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.joml.Vector3dc;
import spindrift.presets.curve.Curve;
import spindrift.presets.wind.Attenuation;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Trigger;
import spindrift.presets.wind.Vorticle;
import spindrift.presets.wind.VorticleKind;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.Hash;
import spindrift.simulation.sound.EmitterPlacement.Instance;

/** Runs every emitter on every ship that has it, and keeps the voices that are playing. */
public final class SoundEmitters {
    /** The wind's level at which an emitter plays at its own volume, dB. */
    public static final double FULL_VOLUME_RMS = -6;

    private static final Vorticle MUZZLE_BLAST = Vorticle.of(VorticleKind.BLAST, 22, 30);
    private static final double GUN_GAIN = 2.5;

    private final Map<Instance, EmitterTimer> timers = new HashMap<>();
    private final List<Voice> voices = new ArrayList<>();
    private final EmitterPlacement placement = new EmitterPlacement();
    private Map<Instance, Vector3dc> positions = Map.of();
    private List<Optional<Curve>> attenuations = List.of();
    private List<Emitter> emitters = List.of();
    private List<List<SoundClip>> pools = List.of();
    private long seed;
    private int shots;

    /** What may trigger an emitter in one step. {@code hasSurf} says whether a wave crashes at a point. */
    record Triggers(Trigger ofWind, SeaEvents sea, Predicate<Vector3dc> hasSurf) {}

    public List<Voice> voices() {
        return List.copyOf(voices);
    }

    /** Returns the position of each emitter, once for each ship that has it. */
    public List<SoundSnapshot.Position> positions() {
        return positions.entrySet().stream()
                .map(placed -> new SoundSnapshot.Position(placed.getKey().emitter(), placed.getValue()))
                .toList();
    }

    void edit(List<Emitter> edited, SoundBank bank) {
        if (edited.size() != emitters.size()) {
            timers.clear();
        }
        emitters = edited;
        pools = edited.stream().map(bank::pool).toList();
        attenuations = edited.stream()
                .map(emitter -> emitter.get(Emitter.ATTENUATION).map(Attenuation::curve))
                .toList();
    }

    void restart(long newSeed) {
        seed = newSeed;
        timers.clear();
        voices.clear();
    }

    void fireCannon(double time, Vector3dc muzzle, double rms) {
        List<SoundClip> pool = SoundBank.pool(BuiltInSound.CANNON);
        voices.add(new Voice(
                SoundEvent.of(time, pool.get(shots++ % pool.size()), GUN_GAIN, rms), muzzle, MUZZLE_BLAST, false));
    }

    /** Plays a voice that belongs to no emitter. */
    void play(Voice voice) {
        voices.add(voice);
    }

    void updatePositions(List<EmitterShip> ships, ListenerPose listenerPose) {
        positions = placement.place(emitters, ships, listenerPose.position());
    }

    /** Returns how many emitters before the one at an index have its name. */
    public static long earlierWithSameName(List<Emitter> emitters, int index) {
        String name = emitters.get(index).get(Emitter.NAME);
        return emitters.subList(0, index).stream()
                .filter(other -> other.get(Emitter.NAME).equals(name))
                .count();
    }

    /** Plays the step that ends at {@code step}, in a wind of some dB, and returns the voices that started in it, in order. */
    List<Voice> step(long step, double rms, Triggers triggers) {
        double seconds = 1.0 / SoundSystem.STEPS_PER_SECOND;
        double time = step * seconds;
        voices.removeIf(voice -> voice.isOver(time - seconds));
        voices.replaceAll(voice -> voice.movedTo(positions.getOrDefault(
                new Instance(voice.event().emitter(), voice.event().ship()), voice.position())));
        List<Voice> started = new ArrayList<>();
        positions.forEach((instance, position) -> {
            Emitter emitter = emitters.get(instance.emitter());
            EmitterTimer timer =
                    timers.computeIfAbsent(instance, unused -> new EmitterTimer(seedOf(instance), emitter, rms));
            Trigger trigger = emitter.get(Emitter.TRIGGER);
            Vector3dc probed = trigger.hasReach() ? timer.pointNear(emitter, position, step) : position;
            BooleanSupplier isTriggered = () -> switch (trigger) {
                case INTERVAL -> true;
                case GUST, LULL -> trigger == triggers.ofWind;
                case SLAM -> triggers.sea.hasSlammed(instance.ship());
                case ROLL -> triggers.sea.hasEndedRoll(instance.ship());
                case WHITECAP -> triggers.sea.hasWhitecap(probed.x(), probed.z(), timer.chance(step));
                case SURF -> triggers.hasSurf.test(probed);
            };
            // A whitecap is heard where it breaks.
            boolean atEmitter = trigger != Trigger.WHITECAP;
            timer.step(
                    emitter,
                    rms,
                    seconds,
                    isTriggered,
                    secondsBack -> started.add(new Voice(
                            event(instance, timer, time - secondsBack, rms),
                            atEmitter ? position : probed,
                            emitter.get(Emitter.VORTICLE),
                            atEmitter)));
        });
        started.sort(Comparator.comparingDouble(voice -> voice.event().time()));
        voices.addAll(started);
        return started;
    }

    private SoundEvent event(Instance instance, EmitterTimer timer, double time, double rms) {
        int index = instance.emitter();
        Emitter emitter = emitters.get(index);
        double volume = emitter.get(Emitter.VOLUME)
                + emitter.get(Emitter.FOLLOW) * (rms - FULL_VOLUME_RMS)
                + timer.volume(emitter);
        return new SoundEvent(
                time,
                index,
                instance.ship(),
                timer.pickClip(pools.get(index)),
                SoundClip.gain(volume),
                rms,
                timer.pitch(emitter),
                attenuations.get(index));
    }

    /**
     * Seeds an emitter by its name, so that it plays the same when others are added. Equal names are told apart by
     * order.
     */
    private long seedOf(Instance instance) {
        String name = emitters.get(instance.emitter()).get(Emitter.NAME);
        long sameNameCount = earlierWithSameName(emitters, instance.emitter());
        return Double.doubleToLongBits(Hash.unit(seed + sameNameCount, name.hashCode(), Math.max(0, instance.ship())));
    }
}

package spindrift.simulation.sound;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.io.sound.SoundRole;
import spindrift.simulation.sound.synth.SeaSoundSynth;
import spindrift.simulation.sound.synth.ShipSoundSynth;
import spindrift.simulation.sound.synth.WindSoundSynth;

/** The sound files that could be read. Built-in sounds stand in for all others. */
public record SoundBank(Map<FileKey, SoundClip> files) {
    private static final Map<BuiltInSound, List<SoundClip>> POOLS = new ConcurrentHashMap<>();

    /** The built-in wind: for each layer, its loop and then its three overlays. */
    private static final Supplier<List<SoundClip>> WIND = Memoized.once(() -> IntStream.range(0, 12)
            .parallel()
            .mapToObj(SoundBank::synthesiseWind)
            .toList());

    private static final Map<Integer, SoundClip> SEA = new ConcurrentHashMap<>();

    public record FileKey(SoundRole role, String reference) {}

    /** Returns the files that a wind's settings name. */
    public static List<FileKey> filesOf(Wind wind) {
        Stream<FileKey> layers = WindSound.LAYERS.stream()
                .map(wind.get(Wind.SOUND)::get)
                .flatMap(layer -> Stream.concat(
                        Stream.of(new FileKey(SoundRole.LOOP, layer.get(WindLayer.LOOP))),
                        WindLayer.OVERLAYS.stream()
                                .map(overlay -> new FileKey(SoundRole.OVERLAY, layer.get(overlay)))));
        Stream<FileKey> pools = wind.get(Wind.EMITTERS).stream()
                .flatMap(emitter -> emitter.get(Emitter.SOUNDS).stream())
                .map(file -> new FileKey(SoundRole.EMITTER, file));
        Stream<FileKey> sea = SeaSound.LOOPS.stream()
                .map(loop ->
                        new FileKey(SoundRole.LOOP, wind.get(Wind.SEA_SOUND).get(loop)));
        return Stream.of(layers, pools, sea)
                .flatMap(some -> some)
                .filter(key -> !key.reference.isEmpty())
                .distinct()
                .toList();
    }

    private static SoundClip synthesiseWind(int index) {
        return index % 4 == 0 ? WindSoundSynth.loop(index / 4) : WindSoundSynth.overlay(index / 4, index % 4 - 1);
    }

    public static List<SoundClip> pool(BuiltInSound sound) {
        return POOLS.computeIfAbsent(sound, ShipSoundSynth::pool);
    }

    public List<SoundClip> pool(Emitter emitter) {
        List<SoundClip> clips = emitter.get(Emitter.SOUNDS).stream()
                .distinct()
                .flatMap(file -> file(SoundRole.EMITTER, file).stream())
                .toList();
        return clips.isEmpty() ? pool(emitter.get(Emitter.BUILT_IN)) : clips;
    }

    /** Returns a layer's loop. Layers and overlays are counted from 0. */
    public SoundClip loop(WindSound sound, int layer) {
        return file(SoundRole.LOOP, sound.get(WindSound.LAYERS.get(layer)).get(WindLayer.LOOP))
                .orElseGet(() -> WIND.get().get(4 * layer));
    }

    public SoundClip overlay(WindSound sound, int layer, int overlay) {
        return file(SoundRole.OVERLAY, sound.get(WindSound.LAYERS.get(layer)).get(WindLayer.OVERLAYS.get(overlay)))
                .orElseGet(() -> WIND.get().get(4 * layer + 1 + overlay));
    }

    /** Returns the sea's calm loop for 0, and its rough one for 1. */
    public SoundClip seaLoop(SeaSound sound, int index) {
        return file(SoundRole.LOOP, sound.get(SeaSound.LOOPS.get(index)))
                .orElseGet(() -> SEA.computeIfAbsent(index, SeaSoundSynth::loop));
    }

    /** Returns a file's clip, or empty if it could not be read. */
    public Optional<SoundClip> file(SoundRole role, String reference) {
        return Optional.ofNullable(files.get(new FileKey(role, reference)));
    }
}

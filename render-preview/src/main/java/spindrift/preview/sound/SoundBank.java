package spindrift.preview.sound;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.preview.cache.Memo;

/** The designer's sounds that could be read, and the built-in ones that stand in for all others. */
public record SoundBank(Map<Wanted, Clip> files) {
    private static final Map<BuiltInSound, List<Clip>> POOLS = new ConcurrentHashMap<>();

    /** For each layer, its loop and then its three overlays. */
    private static final Supplier<List<Clip>> WIND = Memo.once(() ->
            IntStream.range(0, 12).parallel().mapToObj(SoundBank::makeWind).toList());

    public record Wanted(Role role, String reference) {}

    /** The files that a wind names. */
    public static List<Wanted> wantedBy(Wind wind) {
        Stream<Wanted> bed = WindSound.LAYERS.stream()
                .map(wind.get(Wind.SOUND)::get)
                .flatMap(layer -> Stream.concat(
                        Stream.of(new Wanted(Role.LOOP, layer.get(WindLayer.LOOP))),
                        WindLayer.OVERLAYS.stream().map(overlay -> new Wanted(Role.OVERLAY, layer.get(overlay)))));
        Stream<Wanted> pools = wind.get(Wind.EMITTERS).stream()
                .flatMap(emitter -> emitter.get(Emitter.SOUNDS).stream())
                .map(file -> new Wanted(Role.EMITTER, file));
        return Stream.concat(bed, pools)
                .filter(wanted -> !wanted.reference.isEmpty())
                .distinct()
                .toList();
    }

    private static Clip makeWind(int index) {
        return index % 4 == 0 ? WindSynth.loop(index / 4) : WindSynth.overlay(index / 4, index % 4 - 1);
    }

    public static List<Clip> pool(BuiltInSound sound) {
        return POOLS.computeIfAbsent(sound, ShipSynth::pool);
    }

    public List<Clip> pool(Emitter emitter) {
        List<Clip> own = emitter.get(Emitter.SOUNDS).stream()
                .distinct()
                .flatMap(file -> file(Role.EMITTER, file).stream())
                .toList();
        return own.isEmpty() ? pool(emitter.get(Emitter.BUILT_IN)) : own;
    }

    /** Layers and overlays are counted from 0. */
    public Clip loop(WindSound sound, int layer) {
        return file(Role.LOOP, sound.get(WindSound.LAYERS.get(layer)).get(WindLayer.LOOP))
                .orElseGet(() -> WIND.get().get(4 * layer));
    }

    public Clip overlay(WindSound sound, int layer, int overlay) {
        return file(Role.OVERLAY, sound.get(WindSound.LAYERS.get(layer)).get(WindLayer.OVERLAYS.get(overlay)))
                .orElseGet(() -> WIND.get().get(4 * layer + 1 + overlay));
    }

    /** Empty if it could not be read. */
    public Optional<Clip> file(Role role, String reference) {
        return Optional.ofNullable(files.get(new Wanted(role, reference)));
    }
}

package spindrift.pipeline.engine.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBank;
import tools.jackson.databind.node.ArrayNode;

/** Numbers the sounds that a part plays, and stores each of them once. */
final class SoundClips {
    private final SoundBank bank;
    private final List<EncodedClip.Source> sources = new ArrayList<>();

    SoundClips(SoundBank bank) {
        this.bank = bank;
    }

    /** Adds a clip if it is new, and returns its index. */
    int add(SoundClip clip, boolean loops) {
        EncodedClip.Source source =
                new EncodedClip.Source(clip, loops, !bank.files().containsValue(clip));
        if (!sources.contains(source)) {
            sources.add(source);
        }
        return sources.indexOf(source);
    }

    /** Encodes the clips that are not in a concurrent cache, and leaves only this part's clips in it. */
    void addTo(PackagePart part, Map<EncodedClip.Source, EncodedClip> cache) {
        cache.keySet().retainAll(Set.copyOf(sources));
        sources.parallelStream()
                .filter(source -> !cache.containsKey(source))
                .forEach(source -> cache.put(source, EncodedClip.of(source)));
        ArrayNode clips = part.json().putArray("clips");
        for (EncodedClip.Source source : sources) {
            EncodedClip encoded = Objects.requireNonNull(cache.get(source));
            String file = part.addFile("clip-" + clips.size() + ".qoa", encoded.qoa());
            clips.addObject()
                    .put("name", source.clip().name())
                    .put("file", file)
                    .put("rate", encoded.rate())
                    .put("channels", encoded.channels())
                    .put("frames", encoded.frames())
                    .put("loops", source.loops())
                    .put("gain", encoded.gain());
        }
    }
}

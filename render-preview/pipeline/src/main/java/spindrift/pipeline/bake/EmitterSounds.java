package spindrift.pipeline.bake;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import spindrift.presets.wind.Emitter;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundBank;

/** Names a file in the bake for each sound that the emitters can play, built-in ones too. */
final class EmitterSounds {
    private static final int MAX_NAME_LENGTH = 60;

    private final SoundBank bank;
    private final Map<SoundClip, String> files = new LinkedHashMap<>();

    EmitterSounds(List<Emitter> emitters, SoundBank bank) {
        this.bank = bank;
        Set<String> taken = new HashSet<>();
        for (SoundClip clip : emitters.stream()
                .flatMap(emitter -> bank.pool(emitter).stream())
                .distinct()
                .toList()) {
            String stem = portableStem(clip.name());
            String name = stem;
            for (int copy = 2; !taken.add(name); copy++) {
                name = stem + "-" + copy;
            }
            files.put(clip, "sounds/" + name + ".wav");
        }
    }

    /** Returns a name without its extension, in lower-case ASCII letters, digits and hyphens. */
    private static String portableStem(String name) {
        String stem = Normalizer.normalize(name, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\.[^.]*$|\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return stem.isEmpty() ? "sound" : stem.substring(0, Math.min(MAX_NAME_LENGTH, stem.length()));
    }

    Map<SoundClip, String> files() {
        return files;
    }

    List<String> filesOf(Emitter emitter) {
        return bank.pool(emitter).stream()
                .map(clip -> Objects.requireNonNull(files.get(clip)))
                .toList();
    }
}

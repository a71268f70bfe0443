package spindrift.preview.check.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Trigger;
import spindrift.preview.check.Entry;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Subject;
import spindrift.preview.sound.Clip;
import spindrift.preview.wind.Emitters;
import spindrift.preview.wind.Voice;

/** Sounds beyond those that can play at once are dropped. */
final class TooManyVoices extends PresetRule {
    TooManyVoices() {
        super("too-many-voices", Severity.ERROR);
    }

    /** An emitter, with the length of its mean sound times the number of things that carry it. */
    private record Load(Entry<Emitter> entry, double seconds) {
        double voices(double rms) {
            Emitter emitter = entry.value();
            return emitter.isActive(rms) ? seconds / emitter.waits(rms).at(0.5) : 0;
        }
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        // Those that wait for a gust play far less often than their tables allow.
        List<Load> loads = specimen.emitters()
                .filter(entry -> entry.value().get(Emitter.TRIGGER) == Trigger.INTERVAL)
                .map(entry -> load(entry, specimen))
                .toList();
        ToDoubleFunction<Double> voices =
                rms -> loads.stream().mapToDouble(load -> load.voices(rms)).sum();
        double loudest = Math.min(0, Math.rint(specimen.loudness().rms()));
        double busiest = Stream.iterate(loudest, rms -> rms >= Clip.SILENCE, rms -> rms - 1)
                .max(Comparator.comparingDouble(voices))
                .orElseThrow();
        if (voices.applyAsDouble(busiest) <= Voice.MOST_AT_ONCE) {
            return Stream.empty();
        }
        Entry<Emitter> worst = Collections.max(loads, Comparator.comparing(load -> load.voices(busiest))).entry;
        return Stream.of(found(
                Subject.WIND,
                worst.spot("table"),
                "At %s the emitters keep %s sounds going on average, but only %s can play at once."
                        .formatted(
                                figure(busiest, "dB"),
                                figure(voices.applyAsDouble(busiest)),
                                figure(Voice.MOST_AT_ONCE)),
                "Lengthen the waits, or put emitters on fewer ships. Begin with "
                        + worst.subject().name() + "."));
    }

    private static Load load(Entry<Emitter> entry, Specimen specimen) {
        double seconds = specimen.scenery().sounds().pool(entry.value()).stream()
                .mapToDouble(Clip::seconds)
                .average()
                .orElseThrow();
        return new Load(
                entry,
                seconds * Emitters.stations(entry.value(), specimen.preset().get(Preset.SHIPS)));
    }
}

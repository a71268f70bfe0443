package spindrift.pipeline.check.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.ListEntry;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Trigger;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.EmitterPlacement;
import spindrift.simulation.sound.Voice;

/** Finds emitters that together exceed the voice limit, above which sounds are dropped. */
final class TooManyVoices extends PresetRule {
    TooManyVoices() {
        super("too-many-voices", Severity.ERROR);
    }

    /** An emitter, with its mean sound length multiplied by its number of instances. */
    private record Load(ListEntry<Emitter> entry, double seconds) {
        double voices(double rms) {
            Emitter emitter = entry.value();
            return emitter.isActive(rms) ? seconds / emitter.waits(rms).lerp(0.5) : 0;
        }
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        // Emitters that gusts or lulls trigger play far less often than their tables allow.
        List<Load> loads = context.emitters()
                .filter(entry -> entry.value().get(Emitter.TRIGGER) == Trigger.INTERVAL)
                .map(entry -> load(entry, context))
                .toList();
        ToDoubleFunction<Double> voices =
                rms -> loads.stream().mapToDouble(load -> load.voices(rms)).sum();
        double loudest = Math.min(0, Math.rint(context.loudness().rms()));
        double busiest = Stream.iterate(loudest, rms -> rms >= SoundClip.SILENCE, rms -> rms - 1)
                .max(Comparator.comparingDouble(voices))
                .orElseThrow();
        if (voices.applyAsDouble(busiest) <= Voice.MAX_PLAYING) {
            return Stream.empty();
        }
        ListEntry<Emitter> worst = Collections.max(loads, Comparator.comparing(load -> load.voices(busiest))).entry;
        return Stream.of(createFinding(
                FindingSubject.WIND,
                worst.location("table"),
                "At %s the emitters play %s sounds at once on average, but only %s can play at once."
                        .formatted(
                                format(busiest, "dB"),
                                format(voices.applyAsDouble(busiest)),
                                format(Voice.MAX_PLAYING)),
                "Lengthen the waits, or put emitters on fewer ships. Begin with "
                        + worst.subject().name() + "."));
    }

    private static Load load(ListEntry<Emitter> entry, RuleContext context) {
        double seconds = context.assets().world().sounds().pool(entry.value()).stream()
                .mapToDouble(SoundClip::seconds)
                .average()
                .orElseThrow();
        return new Load(
                entry,
                seconds
                        * EmitterPlacement.instanceCount(
                                entry.value(), context.preset().get(Preset.SHIPS)));
    }
}

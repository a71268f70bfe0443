package spindrift.pipeline.check.rules;

import java.util.List;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.Preset;
import spindrift.presets.form.Range;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Mount;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundEmitters;

/** An emitter that waits for a ship or a level that will never come. */
final class EmitterNeverPlays extends PresetRule {
    EmitterNeverPlays() {
        super("emitter-never-plays", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        List<Ship> ships = context.preset().get(Preset.SHIPS);
        return context.emitters().flatMap(entry -> {
            Emitter emitter = entry.value();
            if (emitter.get(Emitter.ON) == Mount.NAMED_SHIP && SoundEmitters.instanceCount(emitter, ships) == 0) {
                return Stream.of(found(
                        entry.subject(),
                        entry.location("ship"),
                        "It is fixed to a ship called \"" + emitter.get(Emitter.SHIP) + "\", but there is none.",
                        "Name one of the ships, or fix it to something else."));
            }
            // At either end of the scale, one level stands for all beyond it.
            Range active = emitter.get(Emitter.ACTIVE).toRange();
            boolean empty = active.length() == 0 && active.low() > SoundClip.SILENCE && active.high() < 0;
            return empty
                    ? Stream.of(found(
                            entry.subject(),
                            entry.location("active"),
                            "It is active only at exactly " + figure(active.low(), "dB")
                                    + ", where the meter never rests.",
                            "Widen its active range."))
                    : Stream.empty();
        });
    }
}

package spindrift.preview.check.rules;

import java.util.List;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.form.Span;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Mount;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.sound.Clip;
import spindrift.preview.wind.Emitters;

/** An emitter that waits for a ship or a level that will never come. */
final class EmitterNeverPlays extends PresetRule {
    EmitterNeverPlays() {
        super("emitter-never-plays", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        List<Ship> ships = specimen.preset().get(Preset.SHIPS);
        return specimen.emitters().flatMap(entry -> {
            Emitter emitter = entry.value();
            if (emitter.get(Emitter.ON) == Mount.NAMED_SHIP && Emitters.stations(emitter, ships) == 0) {
                return Stream.of(found(
                        entry.subject(),
                        entry.spot("ship"),
                        "It is fixed to a ship called \"" + emitter.get(Emitter.SHIP) + "\", but there is none.",
                        "Name one of the ships, or fix it to something else."));
            }
            // At either end of the scale, one level stands for all beyond it.
            Span active = emitter.get(Emitter.ACTIVE).span();
            boolean empty = active.length() == 0 && active.low() > Clip.SILENCE && active.high() < 0;
            return empty
                    ? Stream.of(found(
                            entry.subject(),
                            entry.spot("active"),
                            "It is active only at exactly " + figure(active.low(), "dB")
                                    + ", where the meter never rests.",
                            "Widen its active range."))
                    : Stream.empty();
        });
    }
}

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
import spindrift.presets.wind.Trigger;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.EmitterPlacement;

/** Finds emitters that are attached to a missing ship, wait for what cannot happen, or have an empty active range. */
final class EmitterNeverPlays extends PresetRule {
    EmitterNeverPlays() {
        super("emitter-never-plays", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        List<Ship> ships = context.preset().get(Preset.SHIPS);
        return context.emitters().flatMap(entry -> {
            Emitter emitter = entry.value();
            if (emitter.get(Emitter.ON) == Mount.NAMED_SHIP && EmitterPlacement.instanceCount(emitter, ships) == 0) {
                return Stream.of(createFinding(
                        entry.subject(),
                        entry.location("ship"),
                        "It is attached to a ship called \"" + emitter.get(Emitter.SHIP) + "\", but there is none.",
                        "Name one of the ships, or attach it to something else."));
            }
            Trigger trigger = emitter.get(Emitter.TRIGGER);
            boolean noCoast = trigger == Trigger.SURF
                    && context.preset().get(Preset.COAST).isEmpty();
            boolean noShip =
                    (trigger == Trigger.SLAM || trigger == Trigger.ROLL) && emitter.get(Emitter.ON) == Mount.WORLD;
            if (noCoast || noShip) {
                return Stream.of(createFinding(
                        entry.subject(),
                        entry.location("trigger"),
                        noCoast
                                ? "It waits for surf, but there is no coast."
                                : "It waits for a ship's motion, but is attached to none.",
                        "Choose another trigger."));
            }
            // The level is clamped, so a range at either end of the scale also covers all levels beyond it.
            Range active = emitter.get(Emitter.ACTIVE).toRange();
            boolean empty = active.length() == 0 && active.low() > SoundClip.SILENCE && active.high() < 0;
            return empty
                    ? Stream.of(createFinding(
                            entry.subject(),
                            entry.location("active"),
                            "It is active only at exactly " + format(active.low(), "dB")
                                    + ", and the meter never stays at one level.",
                            "Widen its active range."))
                    : Stream.empty();
        });
    }
}

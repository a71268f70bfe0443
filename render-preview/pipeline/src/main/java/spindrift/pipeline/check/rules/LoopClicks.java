package spindrift.pipeline.check.rules;

import java.util.Optional;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.wind.Decibels;
import spindrift.simulation.io.sound.SampleStatistics;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.io.sound.SoundRole;

/** Finds loops that click where they repeat. The editor cross-fades a loop's ends, but a game will not. */
final class LoopClicks extends PresetRule {
    /** In noise, a step of this many times the RMS step between samples occurs less than once a day. */
    private static final double MAX_STEP_RATIO = 7;

    private static final double MIN_AUDIBLE_STEP =
            SoundClip.gain(Decibels.RMS.slider().low());

    LoopClicks() {
        super("loop-clicks", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files()
                .filter(file -> file.sound().equals(Optional.of(SoundRole.LOOP)))
                .flatMap(file -> context.clip(file).stream()
                        .map(SoundClip::statistics)
                        .filter(statistics -> statistics.seam() > limit(statistics))
                        .map(statistics -> createFinding(
                                file.subject(),
                                file.location(),
                                "From its end to its start it jumps by %s of full scale, but in this sound more than %s is a click."
                                        .formatted(
                                                format(100 * statistics.seam(), "%"),
                                                format(100 * limit(statistics), "%")),
                                "Cross-fade its ends in a sound editor.")));
    }

    private static double limit(SampleStatistics statistics) {
        return Math.max(MIN_AUDIBLE_STEP, MAX_STEP_RATIO * statistics.rmsStep());
    }
}

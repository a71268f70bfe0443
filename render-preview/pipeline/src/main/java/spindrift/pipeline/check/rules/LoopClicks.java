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

/** The editor fades a loop's end into its start, but a game's player will not. */
final class LoopClicks extends PresetRule {
    /** Noise takes a step of so many times its usual one less than once in a day. */
    private static final double GREATEST_STEPS = 7;

    private static final double FAINTEST = SoundClip.gain(Decibels.RMS.slider().low());

    LoopClicks() {
        super("loop-clicks", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files()
                .filter(file -> file.sound().equals(Optional.of(SoundRole.LOOP)))
                .flatMap(file -> context.clip(file).stream()
                        .map(SoundClip::statistics)
                        .filter(flaws -> flaws.seam() > limit(flaws))
                        .map(flaws -> found(
                                file.subject(),
                                file.location(),
                                "From its end to its start it jumps by %s of full scale, but in this sound more than %s is a click."
                                        .formatted(figure(100 * flaws.seam(), "%"), figure(100 * limit(flaws), "%")),
                                "Cross-fade its ends in a sound editor.")));
    }

    private static double limit(SampleStatistics flaws) {
        return Math.max(FAINTEST, GREATEST_STEPS * flaws.rmsStep());
    }
}

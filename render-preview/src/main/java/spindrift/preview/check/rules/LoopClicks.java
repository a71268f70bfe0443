package spindrift.preview.check.rules;

import java.util.Optional;
import java.util.stream.Stream;
import spindrift.presets.wind.Decibels;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.sound.Clip;
import spindrift.preview.sound.Flaws;
import spindrift.preview.sound.Role;

/** The editor fades a loop's end into its start, but a game's player will not. */
final class LoopClicks extends PresetRule {
    /** Noise takes a step of so many times its usual one less than once in a day. */
    private static final double GREATEST_STEPS = 7;

    private static final double FAINTEST = Clip.gain(Decibels.RMS.slider().low());

    LoopClicks() {
        super("loop-clicks", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.files()
                .filter(file -> file.sound().equals(Optional.of(Role.LOOP)))
                .flatMap(file -> specimen.clip(file).stream()
                        .map(Clip::flaws)
                        .filter(flaws -> flaws.seam() > limit(flaws))
                        .map(flaws -> found(
                                file.subject(),
                                file.spot(),
                                "From its end to its start it jumps by %s of full scale, but in this sound more than %s is a click."
                                        .formatted(figure(100 * flaws.seam(), "%"), figure(100 * limit(flaws), "%")),
                                "Cross-fade its ends in a sound editor.")));
    }

    private static double limit(Flaws flaws) {
        return Math.max(FAINTEST, GREATEST_STEPS * flaws.usualStep());
    }
}

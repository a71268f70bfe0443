package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.wind.Decibels;
import spindrift.simulation.io.sound.SoundClip;

/** A file that holds nothing to hear. */
final class SoundSilent extends PresetRule {
    /** The bottom of the meter, dB. */
    private static final double FAINTEST = Decibels.RMS.slider().low();

    SoundSilent() {
        super("sound-silent", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files()
                .flatMap(file -> context.clip(file).stream()
                        .map(clip ->
                                SoundClip.decibels(Math.pow(clip.statistics().peak(), 2)))
                        .filter(peak -> peak < FAINTEST)
                        .map(peak -> found(
                                file.subject(),
                                file.location(),
                                "It peaks at %s, but it must reach %s to be heard."
                                        .formatted(figure(peak, "dB"), figure(FAINTEST, "dB")),
                                "Export it again, and see that its track is not muted.")));
    }
}

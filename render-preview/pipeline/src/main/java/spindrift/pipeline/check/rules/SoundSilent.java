package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.presets.wind.Decibels;
import spindrift.simulation.io.sound.SoundClip;

/** Finds sound files that are too quiet to hear. */
final class SoundSilent extends PresetRule {
    /** The lowest level on the meter, in dB. */
    private static final double MIN_PEAK = Decibels.RMS.slider().low();

    SoundSilent() {
        super("sound-silent", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files()
                .flatMap(file -> context.clip(file).stream()
                        .map(clip ->
                                SoundClip.decibels(Math.pow(clip.statistics().peak(), 2)))
                        .filter(peak -> peak < MIN_PEAK)
                        .map(peak -> createFinding(
                                file.subject(),
                                file.location(),
                                "It peaks at %s, but it must reach %s to be heard."
                                        .formatted(format(peak, "dB"), format(MIN_PEAK, "dB")),
                                "Export it again, and check that its track is not muted.")));
    }
}

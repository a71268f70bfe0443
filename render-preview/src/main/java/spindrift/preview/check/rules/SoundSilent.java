package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.presets.wind.Decibels;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.sound.Clip;

/** A file that holds nothing to hear. */
final class SoundSilent extends PresetRule {
    /** The bottom of the meter, dB. */
    private static final double FAINTEST = Decibels.RMS.slider().low();

    SoundSilent() {
        super("sound-silent", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.files()
                .flatMap(file -> specimen.clip(file).stream()
                        .map(clip -> Clip.decibels(Math.pow(clip.flaws().peak(), 2)))
                        .filter(peak -> peak < FAINTEST)
                        .map(peak -> found(
                                file.subject(),
                                file.spot(),
                                "It peaks at %s, but it must reach %s to be heard."
                                        .formatted(figure(peak, "dB"), figure(FAINTEST, "dB")),
                                "Export it again, and see that its track is not muted.")));
    }
}

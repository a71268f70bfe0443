package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;

/** A file whose tops have been cut off, or a wind that is mixed past full scale. */
final class SoundClips extends PresetRule {
    SoundClips() {
        super("sound-clips", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Stream<Finding> files = context.files()
                .flatMap(file -> context.clip(file).stream()
                        .map(clip -> clip.statistics().clippedRuns())
                        .filter(tops -> tops > 0)
                        .map(tops -> found(
                                file.subject(),
                                file.location(),
                                "It sticks at full scale in " + tops + (tops == 1 ? " place" : " places")
                                        + ", but it must in none.",
                                "Export it again at a lower level.")));
        Stream<Finding> mix = Stream.of(context.loudness())
                .filter(loudness -> loudness.peak() > 0)
                .map(loudness -> found(
                        FindingSubject.WIND,
                        FindingLocation.of("wind.sound.master").atForce(loudness.force()),
                        "At force %s it peaks at +%s, but the output clips at 0 dB."
                                .formatted(figure(loudness.force()), figure(loudness.peak(), "dB")),
                        "Lower the master gain by at least as much."));
        return Stream.concat(files, mix);
    }
}

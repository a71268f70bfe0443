package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.FindingSubject;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;

/** Finds clipped sound files, and a wind mix that exceeds full scale. */
final class SoundClips extends PresetRule {
    SoundClips() {
        super("sound-clips", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        Stream<Finding> files = context.files()
                .flatMap(file -> context.clip(file).stream()
                        .map(clip -> clip.statistics().clippedRuns())
                        .filter(runs -> runs > 0)
                        .map(runs -> createFinding(
                                file.subject(),
                                file.location(),
                                "It clips at full scale in " + runs + (runs == 1 ? " place" : " places")
                                        + ", but it must not clip.",
                                "Export it again at a lower level.")));
        Stream<Finding> mix = Stream.of(context.loudness())
                .filter(loudness -> loudness.peak() > 0)
                .map(loudness -> createFinding(
                        FindingSubject.WIND,
                        FindingLocation.of("wind.sound.master").atForce(loudness.force()),
                        "At force %s it peaks at +%s, but the output clips at 0 dB."
                                .formatted(format(loudness.force()), format(loudness.peak(), "dB")),
                        "Lower the master gain by at least as much."));
        return Stream.concat(files, mix);
    }
}

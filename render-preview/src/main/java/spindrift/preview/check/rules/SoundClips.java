package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Subject;

/** A file whose tops have been cut off, or a wind that is mixed past full scale. */
final class SoundClips extends PresetRule {
    SoundClips() {
        super("sound-clips", Severity.WARNING);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        Stream<Finding> files = specimen.files()
                .flatMap(file -> specimen.clip(file).stream()
                        .map(clip -> clip.flaws().flatTops())
                        .filter(tops -> tops > 0)
                        .map(tops -> found(
                                file.subject(),
                                file.spot(),
                                "It sticks at full scale in " + tops + (tops == 1 ? " place" : " places")
                                        + ", but it must in none.",
                                "Export it again at a lower level.")));
        Stream<Finding> mix = Stream.of(specimen.loudness())
                .filter(loudness -> loudness.peak() > 0)
                .map(loudness -> found(
                        Subject.WIND,
                        Spot.of("wind.sound.master").atForce(loudness.force()),
                        "At force %s it peaks at +%s, but the output clips at 0 dB."
                                .formatted(figure(loudness.force()), figure(loudness.peak(), "dB")),
                        "Lower the master gain by at least as much."));
        return Stream.concat(files, mix);
    }
}

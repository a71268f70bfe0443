package spindrift.preview.check.rules;

import java.io.File;
import java.util.stream.Stream;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;

/** A file that is there, but is not what it should be. */
final class FileUnreadable extends PresetRule {
    FileUnreadable() {
        super("file-unreadable", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.files()
                .filter(file -> new File(file.reference()).exists())
                .flatMap(file -> specimen.scenery().refusal(file.reference()).stream()
                        .map(reason -> found(
                                file.subject(),
                                file.spot(),
                                "It is " + reason + ".",
                                "Export it again, or choose another.")));
    }
}

package spindrift.preview.check.rules;

import java.util.stream.Stream;
import spindrift.preview.check.Finding;
import spindrift.preview.check.PresetRule;
import spindrift.preview.check.Severity;
import spindrift.preview.check.Specimen;

/** A sound, image or model that is not there. */
final class FileMissing extends PresetRule {
    FileMissing() {
        super("file-missing", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(Specimen specimen) {
        return specimen.files()
                .filter(file -> file.onDisk().isEmpty())
                .map(file -> found(
                        file.subject(),
                        file.spot(),
                        "There is no file at " + file.reference() + ".",
                        "Put it there, or choose another. It may not have been added to version control."));
    }
}

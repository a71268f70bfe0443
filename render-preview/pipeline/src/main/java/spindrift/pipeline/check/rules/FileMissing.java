package spindrift.pipeline.check.rules;

import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;

/** Finds referenced sounds, images and models that do not exist. */
final class FileMissing extends PresetRule {
    FileMissing() {
        super("file-missing", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files()
                .filter(file -> file.onDisk().isEmpty())
                .map(file -> createFinding(
                        file.subject(),
                        file.location(),
                        "There is no file at " + file.reference() + ".",
                        "Put it there, or choose another. It may not have been added to version control."));
    }
}

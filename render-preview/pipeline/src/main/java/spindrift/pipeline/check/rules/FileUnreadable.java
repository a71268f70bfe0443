package spindrift.pipeline.check.rules;

import java.io.File;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;
import spindrift.simulation.assets.LoadResult;

/** Finds referenced files that exist but cannot be loaded. */
final class FileUnreadable extends PresetRule {
    FileUnreadable() {
        super("file-unreadable", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files()
                .filter(file -> new File(file.reference()).exists())
                .flatMap(file -> context.assets().problemOf(file.reference(), LoadResult.NOT_USED).stream()
                        .map(reason -> createFinding(
                                file.subject(),
                                file.location(),
                                "It is " + reason + ".",
                                "Export it again, or choose another.")));
    }
}

package spindrift.pipeline.check.rules;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.PresetRule;
import spindrift.pipeline.check.ReferencedFile;
import spindrift.pipeline.check.RuleContext;
import spindrift.pipeline.check.Severity;

/** Finds file references that work only on a case-insensitive file system. */
final class FileCase extends PresetRule {
    FileCase() {
        super("file-case", Severity.ERROR);
    }

    @Override
    public Stream<Finding> findings(RuleContext context) {
        return context.files().flatMap(file -> file.onDisk().stream().flatMap(real -> check(file, real)));
    }

    private Stream<Finding> check(ReferencedFile file, Path real) {
        Path named = Path.of(file.reference()).toAbsolutePath();
        // Paths are compared as text, because on Windows they would be equal.
        return IntStream.range(0, named.getNameCount())
                .filter(i -> !named.getName(i).toString().equals(real.getName(i).toString()))
                .mapToObj(i -> createFinding(
                        file.subject(),
                        file.location(),
                        "The preset says \"%s\", but on disk it is \"%s\". That works on Windows, and not on Linux."
                                .formatted(named.getName(i), real.getName(i)),
                        "Choose the file again, or rename it."));
    }
}

package spindrift.editor.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.pipeline.check.Severity;
import spindrift.pipeline.check.batch.BatchCheck;
import spindrift.pipeline.check.report.CheckReport;
import spindrift.pipeline.check.report.PreviousReport;
import spindrift.pipeline.check.report.ReportFormat;
import spindrift.pipeline.csv.DesignSheet;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFolder;
import spindrift.presets.io.AtomicFile;
import spindrift.simulation.io.AssetException;

@Command(name = "check", description = "Checks presets against the rules. An unreadable preset does not stop it.")
final class CheckCommand extends Subcommand {

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "Preset files, folders to search, or names in the library.")
    private List<String> paths = new ArrayList<>();

    @Option(
            names = "--no-trials",
            description = "Skip the sea trials, which find capsizing ships and take most of the time.")
    private boolean noTrials;

    @Option(names = "--design", paramLabel = "F.csv", description = "A design sheet to compare the presets with.")
    private Optional<Path> designSheet = Optional.empty();

    @Option(names = "--since", paramLabel = "REPORT", description = "An earlier JSON report to compare with.")
    private Optional<Path> since = Optional.empty();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also write the report to a .txt, .json, .xml (JUnit) or .html file. May be repeated.")
    private List<Path> outputs = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "What to print: text (the default), json, junit or html.")
    private ReportFormat format = ReportFormat.TEXT;

    @Option(names = "--json", description = "The same as --format json.")
    private boolean json;

    @Override
    public Integer call() throws PresetException, BadInputException, IOException, InterruptedException {
        Console console = console();
        for (Path output : outputs) {
            OptionParsers.requireOutput(output, formatOf(output).extension());
            if (Files.isRegularFile(output) && PresetFolder.isPreset(output)) {
                throw new BadInputException(output + ": this is a preset, and a report must not replace it");
            }
        }
        Optional<DesignSheet> sheet =
                designSheet.isPresent() ? Optional.of(DesignSheet.open(designSheet.get())) : Optional.empty();
        CheckReport report =
                new BatchCheck(paths, !noTrials, sheet).run(previousReport(), console.progress(), console::warn);

        console.out().print((json ? ReportFormat.JSON : format).write(report, console.progress(), console::warn));
        console.flush();
        for (Path output : outputs) {
            try {
                String text = formatOf(output).write(report, console.progress(), console::warn);
                AtomicFile.write(output, text.getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw BadInputException.notWritten(output, e);
            }
        }
        return report.count(Severity.ERROR) > 0 ? 1 : 0;
    }

    private Optional<PreviousReport> previousReport() throws BadInputException {
        try {
            return since.isPresent() ? Optional.of(PreviousReport.open(since.get())) : Optional.empty();
        } catch (AssetException e) {
            throw new BadInputException(since.orElseThrow() + ": " + e.getMessage());
        }
    }

    private static ReportFormat formatOf(Path output) throws BadInputException {
        return ReportFormat.of(output)
                .orElseThrow(() ->
                        new BadInputException(output + ": a report's name must end in .txt, .json, .xml or .html"));
    }
}

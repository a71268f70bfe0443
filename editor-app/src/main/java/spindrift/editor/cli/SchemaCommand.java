package spindrift.editor.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import spindrift.presets.file.ParameterDocs;
import spindrift.presets.file.PresetSchema;

@Command(name = "schema", description = "Prints the JSON Schema of a preset file.")
final class SchemaCommand extends Subcommand {

    @Option(names = "--markdown", description = "Print the parameters as a reference page instead.")
    private boolean markdown;

    @Override
    public Integer call() {
        console().out().print(markdown ? ParameterDocs.text() : PresetSchema.text());
        return 0;
    }
}

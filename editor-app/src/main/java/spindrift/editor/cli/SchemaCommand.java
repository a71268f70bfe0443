package spindrift.editor.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import spindrift.presets.file.PresetReference;
import spindrift.presets.file.PresetSchema;

@Command(name = "schema", description = "Prints the JSON Schema of a preset file.")
final class SchemaCommand implements Runnable {
    @ParentCommand
    private @Nullable Main main;

    @Option(names = "--markdown", description = "Print the parameters as a reference page instead.")
    private boolean markdown;

    @Override
    public void run() {
        Objects.requireNonNull(main).console().out().print(markdown ? PresetReference.text() : PresetSchema.text());
    }
}

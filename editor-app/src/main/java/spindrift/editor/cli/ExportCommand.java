package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.pipeline.engine.EngineExport;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.FilePathType;

@Command(
        name = "export",
        description = "Writes an ocean package for each preset, and the code that plays it in a game engine.")
final class ExportCommand extends JsonCommand {
    @Parameters(arity = "1..*", paramLabel = "PRESET", description = PresetCommand.PRESET_HELP)
    private List<String> presets = List.of();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The game project's root folder.")
    private Path output = Path.of("");

    @Override
    public Integer call() throws PresetException, BadInputException {
        Map<String, Preset> byName = new LinkedHashMap<>();
        for (String preset : presets) {
            byName.put(
                    FilePathType.nameOf(preset).replaceFirst("(?i)\\.json$", ""),
                    console().open(preset).preset());
        }
        try {
            EngineExport.write(byName, output);
        } catch (IOException e) {
            throw BadInputException.notWritten(output, e);
        }
        return 0;
    }
}

package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.pipeline.engine.EngineExport;
import spindrift.pipeline.engine.ExportResult;
import spindrift.pipeline.engine.ExportSource;
import spindrift.pipeline.engine.GameEngine;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.ValueType;
import spindrift.presets.io.FileErrors;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "export",
        description = "Writes an ocean package for each preset, and the code that plays it in a game engine.")
final class ExportCommand extends JsonCommand {
    private static final double BYTES_PER_MEGABYTE = 1e6;

    @Parameters(arity = "1..*", paramLabel = "PRESET", description = PresetCommand.PRESET_HELP)
    private List<String> presets = List.of();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The game project's root folder. Files that you made or changed in it are kept.")
    private Path output = Path.of("");

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "godot (the default) for the add-on, or hlsl for shaders to wire into Unity or Unreal.")
    private GameEngine engine = GameEngine.GODOT;

    @Option(names = "--demo", description = "Also write a Godot project that plays the first preset.")
    private boolean demo;

    @Override
    public Integer call() throws PresetException, BadInputException, InterruptedException {
        if (demo && !engine.hasDemo()) {
            throw new BadInputException("--demo writes a Godot project, so it needs --engine godot");
        }
        Console console = console();
        List<ExportSource> sources = new ArrayList<>();
        for (String preset : presets) {
            Opened opened = console.open(preset);
            sources.add(ExportSource.named(preset, opened.preset(), opened.file()));
        }
        ExportResult result;
        try {
            result = new EngineExport(output, engine).write(sources, console::assets, demo, done -> {});
        } catch (IOException e) {
            throw new BadInputException(output + ": not exported: " + FileErrors.explain(e));
        }
        result.warnings().forEach(console::warn);
        if (wantsJson()) {
            console.json(toJson(result));
        } else {
            for (ExportResult.PackageFile file : result.packages()) {
                console.line(output.resolve(file.path()) + ": "
                        + Console.number(file.bytes() / BYTES_PER_MEGABYTE, 1).toPlainString() + " MB");
            }
            console.line(result.summary());
        }
        return 0;
    }

    private ObjectNode toJson(ExportResult result) {
        ObjectNode json =
                ValueType.JSON.objectNode().put("folder", output.toString()).put("engine", EnumType.id(engine));
        ArrayNode packages = json.putArray("packages");
        result.packages()
                .forEach(file -> packages.addObject().put("file", file.path()).put("bytes", file.bytes()));
        result.written().forEach(json.putArray("written")::add);
        result.unchanged().forEach(json.putArray("unchanged")::add);
        result.kept().forEach(json.putArray("kept")::add);
        result.removed().forEach(json.putArray("removed")::add);
        return json;
    }
}

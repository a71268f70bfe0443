package spindrift.editor.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import spindrift.pipeline.csv.EmitterCsv;
import spindrift.pipeline.csv.EmitterSettingsCsv;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.ValueType;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;

@Command(name = "tables", description = "Prints a preset's emitter tables as CSV.")
final class TablesCommand extends PresetCommand {
    @Option(
            names = "--import",
            paramLabel = "F.csv",
            description =
                    "First import these tables or settings: by name, or into the first emitter if they have none.")
    private @Nullable Path imported;

    @Option(names = "--write", description = "Save the preset with the imported tables, and print nothing.")
    private boolean write;

    @Option(
            names = "--settings",
            description = "Print each emitter's trigger, volume, pitch, attenuation and place instead.")
    private boolean settings;

    @Override
    void run(Opened opened, Console console) throws PresetException, BadInputException {
        Wind wind = opened.preset().get(Preset.WIND);
        List<Emitter> emitters = wind.get(Wind.EMITTERS);
        if (imported != null) {
            emitters = EmitterCsv.importInto(emitters, imported, emitters.isEmpty() ? -1 : 0);
            if (!Wind.EMITTERS.type().accepts(emitters)) {
                throw new BadInputException(imported + ": the emitters would no longer be "
                        + Wind.EMITTERS.type().allowed());
            }
        }
        if (write) {
            PresetFiles.save(
                    opened.preset().with(Preset.WIND, wind.with(Wind.EMITTERS, emitters)), fileToRewrite(opened));
        } else if (wantsJson()) {
            console.json(ValueType.JSON
                    .objectNode()
                    .set("emitters", Wind.EMITTERS.type().write(emitters)));
        } else {
            console.out().print(settings ? EmitterSettingsCsv.write(emitters) : EmitterCsv.write(emitters));
        }
    }
}

package spindrift.editor.cli;

import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.file.PresetJson;

@Command(name = "fmt", description = "Prints a preset as it would be saved.")
final class FmtCommand extends PresetCommand {
    @Option(names = "--write", description = "Rewrite the file, and print nothing.")
    private boolean write;

    @Option(names = "--flat", description = "Merge its parents in, so that it extends no other preset.")
    private boolean flat;

    @Override
    void run(Opened opened, Console console) throws PresetException, BadInputException {
        Preset preset = flat ? opened.preset().withoutParent() : opened.preset();
        if (!write) {

            Optional<Path> file = opened.file();
            console.out()
                    .print(file.isPresent() ? PresetFiles.checkedText(preset, file.get()) : PresetJson.write(preset));
            return;
        }
        PresetFiles.save(preset, fileToRewrite(opened));
    }
}

package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.soundoutput.NoSoundException;

/** The base class of the commands that take a preset. */
abstract class PresetCommand extends JsonCommand {
    static final String PRESET_HELP = "A preset file, or the name of one in the library, such as open-sea.";

    @Parameters(paramLabel = "PRESET", description = PRESET_HELP)
    private String preset = "";

    abstract void run(Opened opened, Console console)
            throws PresetException, BadInputException, NoGlException, NoSoundException, IOException,
                    InterruptedException;

    @Override
    public final Integer call()
            throws PresetException, BadInputException, NoGlException, NoSoundException, IOException,
                    InterruptedException {
        Console console = console();
        run(console.open(preset), console);
        return 0;
    }

    static Path fileToRewrite(Opened opened) throws BadInputException {
        return opened.file()
                .orElseThrow(
                        () -> new BadInputException(
                                "--write needs a file, and this preset is built in. To copy it, send the output of fmt to a file"));
    }
}

package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.preview.audio.NoSoundException;
import spindrift.preview.gl.NoGlException;

/** What every command that takes a preset has. */
abstract class PresetCommand implements Callable<Integer> {
    static final String PRESET_HELP = "A preset file, or the name of one in the library, such as open-sea.";

    @ParentCommand
    private @Nullable Main main;

    @Parameters(paramLabel = "PRESET", description = PRESET_HELP)
    private String preset = "";

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    abstract void run(Opened opened, Console console)
            throws PresetException, BadInputException, NoGlException, NoSoundException, IOException,
                    InterruptedException;

    @Override
    public final Integer call()
            throws PresetException, BadInputException, NoGlException, NoSoundException, IOException,
                    InterruptedException {
        Console console = Objects.requireNonNull(main).console();
        run(console.open(preset), console);
        return 0;
    }

    final boolean wantsJson() {
        return json;
    }

    static Path fileToRewrite(Opened opened) throws BadInputException {
        return opened.file()
                .orElseThrow(
                        () -> new BadInputException(
                                "--write needs a file, and this preset is the library's. To copy it, send the output of fmt to a file"));
    }
}

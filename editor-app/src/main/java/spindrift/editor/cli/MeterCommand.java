package spindrift.editor.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import spindrift.presets.form.Kind;
import spindrift.preview.asset.AssetException;
import spindrift.preview.sound.SoundFile;

@Command(name = "meter", description = "Meters a sound file, over all its samples and channels.")
final class MeterCommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable Main main;

    @Parameters(paramLabel = "SOUND", description = "A WAV, AIFF or Ogg Vorbis file.")
    private String file = "";

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    @Override
    public Integer call() throws BadInputException {
        Console console = Objects.requireNonNull(main).console();
        SoundFile.Level level;
        try {
            level = SoundFile.meter(file);
        } catch (AssetException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        }
        if (json) {
            console.json(Kind.JSON
                    .objectNode()
                    .put("seconds", Console.number(level.seconds(), 6))
                    .put("rmsDb", Console.number(level.rms(), 2))
                    .put("peakDb", Console.number(level.peak(), 2))
                    .put("rate", Console.number(level.rate(), 2))
                    .put("channels", level.channels()));
        } else {
            console.line(level.toString());
        }
        return 0;
    }
}

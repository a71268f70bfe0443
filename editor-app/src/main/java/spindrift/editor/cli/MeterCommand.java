package spindrift.editor.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import spindrift.presets.form.ValueType;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.sound.SoundReader;

@Command(name = "meter", description = "Measures the level of a sound file, over all its samples and channels.")
final class MeterCommand extends JsonCommand {

    @Parameters(paramLabel = "SOUND", description = "A WAV, AIFF, FLAC, MP3, Ogg, Opus or M4A file.")
    private String file = "";

    @Override
    public Integer call() throws BadInputException {
        Console console = console();
        SoundReader.Level level;
        try {
            level = SoundReader.measure(file);
        } catch (AssetException e) {
            throw new BadInputException(file + ": " + e.getMessage());
        }
        if (wantsJson()) {
            console.json(ValueType.JSON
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

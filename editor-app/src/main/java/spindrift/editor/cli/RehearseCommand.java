package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.ValueType;
import spindrift.presets.io.FileErrors;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Decibels;
import spindrift.presets.wind.Emitter;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.soundoutput.NoSoundException;
import spindrift.renderer.soundoutput.WavMixdown;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sound.SoundEvent;
import spindrift.simulation.trial.SoundRehearsal;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "rehearse", description = "Simulates the wind and its emitters, and lists the sounds that play.")
final class RehearseCommand extends PresetCommand {
    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = Seconds.class,
            description = "How long to simulate. Default: 600.")
    private double seconds = 600;

    @Option(
            names = "--rms",
            paramLabel = "DB",
            converter = Rms.class,
            description = "Fix the meter at this level instead of using --force.")
    private @Nullable Double rms;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "F.wav",
            description = "Also write what the listener hears.")
    private @Nullable Path output;

    @Mixin
    private final SeaOptions sea = new SeaOptions();

    @Override
    void run(Opened opened, Console console) throws BadInputException, NoSoundException, InterruptedException {
        if (rms != null && sea.hasForce()) {
            throw new BadInputException("give --force or --rms, not both");
        }
        Preset preset = sea.applyTo(opened.preset());
        SceneAssets assets = console.assets(preset);
        OptionalDouble fixedRms = rms == null ? OptionalDouble.empty() : OptionalDouble.of(rms);
        SoundRehearsal rehearsal;
        try {
            rehearsal = output == null
                    ? SoundRehearsal.run(preset, assets.world(), seconds, fixedRms, air -> {})
                    : record(preset, assets, fixedRms, output);
        } catch (IOException e) {
            throw new BadInputException((output == null ? "" : output + ": not written: ") + FileErrors.explain(e));
        }
        if (wantsJson()) {
            console.json(json(rehearsal));
        } else {
            print(rehearsal, console);
        }
    }

    private SoundRehearsal record(Preset preset, SceneAssets assets, OptionalDouble fixedRms, Path file)
            throws BadInputException, NoSoundException, IOException, InterruptedException {
        OptionParsers.requireOutput(file, "wav");
        if (seconds > WavMixdown.MAX_SECONDS) {
            throw new BadInputException("with -o, --seconds may be at most " + Decimals.text(WavMixdown.MAX_SECONDS));
        }
        return WavMixdown.record(preset, assets.world(), seconds, fixedRms, file, done -> {});
    }

    private static ObjectNode json(SoundRehearsal rehearsal) {
        DoubleSummaryStatistics levels =
                rehearsal.levels().stream().mapToDouble(Double::doubleValue).summaryStatistics();
        ObjectNode result = ValueType.JSON
                .objectNode()
                .put("seconds", Console.number(rehearsal.seconds(), 3))
                .put("peakVoices", rehearsal.peakVoices());
        result.putObject("rmsDb")
                .put("least", Console.number(levels.getMin(), 2))
                .put("mean", Console.number(levels.getAverage(), 2))
                .put("greatest", Console.number(levels.getMax(), 2));
        ArrayNode emitters = result.putArray("emitters");
        for (int i = 0; i < rehearsal.emitters().size(); i++) {
            emitters.addObject()
                    .put("name", name(rehearsal, i))
                    .put("playsPerMinute", Console.number(rehearsal.playsPerMinute(i), 2));
        }
        ArrayNode events = result.putArray("events");
        for (SoundEvent event : rehearsal.events()) {
            events.addObject()
                    .put("time", Console.number(event.time(), 6))
                    .put("emitter", name(rehearsal, event.emitter()))
                    .put("sound", event.clip().name())
                    .put(
                            "ship",
                            event.ship() < 0
                                    ? null
                                    : rehearsal
                                            .preset()
                                            .get(Preset.SHIPS)
                                            .get(event.ship())
                                            .get(Ship.NAME))
                    .put("rmsDb", Console.number(event.rms(), 2))
                    .put("gainDb", Console.number(SoundClip.decibels(event.gain() * event.gain()), 2))
                    .put("pitch", Console.number(event.pitch(), 4));
        }
        return result;
    }

    private static void print(SoundRehearsal rehearsal, Console console) {
        for (SoundEvent event : rehearsal.events()) {
            console.line(String.format(
                    Locale.ROOT,
                    "%9.2f s %7.1f dB  %-20s %s",
                    event.time(),
                    event.rms(),
                    name(rehearsal, event.emitter()),
                    event.clip().name()));
        }
        console.line("");
        for (int i = 0; i < rehearsal.emitters().size(); i++) {
            console.line(String.format(
                    Locale.ROOT, "%-20s %6.1f plays a minute", name(rehearsal, i), rehearsal.playsPerMinute(i)));
        }
        console.line("Peak voices: " + rehearsal.peakVoices());
    }

    private static String name(SoundRehearsal rehearsal, int emitter) {
        return rehearsal.emitters().get(emitter).get(Emitter.NAME);
    }

    static final class Seconds implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return OptionParsers.number(text, SoundRehearsal.SECONDS);
        }
    }

    static final class Rms implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return OptionParsers.number(text, Decibels.RMS);
        }
    }
}

package spindrift.editor.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import spindrift.editor.bench.FrameBenchmark;
import spindrift.editor.bench.JmhRunner;
import spindrift.editor.bench.PictureBenchmark;
import spindrift.editor.bench.WindowBenchmark;
import spindrift.editor.window.EditorApplication;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Decimals;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.ValueType;
import spindrift.renderer.gl.NoGlException;
import tools.jackson.databind.node.ObjectNode;

@Command(name = "bench", description = "Runs the benchmarks. The default ones take about five minutes.")
final class BenchCommand extends JsonCommand {
    private static final Quantity MINUTES = Quantity.of("min", 0.1, 1440, 1);

    enum Part {
        SEA,
        FFT,
        OPEN,
        START,
        EDITOR,
        PICTURE,
        LATENCY,
        POINTER,
        WATER,
        FULL_HD,
        LOAD,
        MEMORY
    }

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description =
                    "sea, fft, open, start, editor, picture, latency, pointer, water, full-hd, load or memory. Default: all but open, pointer and memory.")
    private List<Part> parts = List.copyOf(EnumSet.complementOf(EnumSet.of(Part.OPEN, Part.POINTER, Part.MEMORY)));

    @Option(
            names = "--minutes",
            paramLabel = "N",
            converter = Minutes.class,
            description = "How long the memory benchmark runs. Default: 20.")
    private double minutes = 20;

    @Option(
            names = "--baseline",
            paramLabel = "LAUNCHER",
            description =
                    "Another build's bin/spindrift. Each part that it has is run there too, and reported under baseline.")
    private Optional<Path> baseline = Optional.empty();

    /** The folder in which a child process writes the result of one window benchmark. */
    @Option(names = "--scratch", hidden = true)
    private Optional<Path> scratch = Optional.empty();

    @Override
    public Integer call()
            throws IOException, InterruptedException, NoGlException, PresetException, BadInputException,
                    EditorApplication.NoDisplayException {
        Console console = console();
        if (scratch.isPresent()) {
            Files.writeString(
                    scratch.get().resolve(BenchProcess.RESULT),
                    WindowBenchmark.valueOf(parts.get(0).name())
                            .run(scratch.get(), minutes)
                            .toString());
            return 0;
        }
        ObjectNode result = ValueType.JSON.objectNode();
        for (Part part : parts) {
            console.err().println("Measuring: " + EnumType.id(part));
            console.flush();
            List<String> arguments = List.of("--only", EnumType.id(part), "--minutes", Decimals.text(minutes));
            switch (part) {
                case SEA -> result.set("seaStep", JmhRunner.sea());
                case FFT -> result.set("fft", JmhRunner.fft());
                case PICTURE -> result.set("picture", PictureBenchmark.measure());
                case WATER -> result.set("water", FrameBenchmark.water());
                case FULL_HD -> result.set("fullHd", FrameBenchmark.fullHd());
                case LOAD -> result.set("load", FrameBenchmark.load());
                case OPEN, START, EDITOR, LATENCY, POINTER, MEMORY -> result.setAll(BenchProcess.run(arguments));
            }
            if (baseline.isPresent()) {
                result.withObjectProperty("baseline").setAll(BenchProcess.runBaseline(baseline.get(), arguments));
            }
        }
        result.put("cores", Runtime.getRuntime().availableProcessors())
                .put("java", Runtime.version().toString());
        console.result(result, wantsJson());
        return 0;
    }

    static final class Minutes implements CommandLine.ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return OptionParsers.number(text, MINUTES);
        }
    }
}

package spindrift.editor.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import spindrift.presets.form.ValueType;
import spindrift.simulation.sea.CascadeBand;
import tools.jackson.databind.node.ObjectNode;

/** Runs the JMH benchmarks, and Blender's Ocean modifier for comparison. */
public final class JmhRunner {
    private static final long BLENDER_TIMEOUT_SECONDS = 60;

    /** Resolution 16 is 256². The mesh is one quad, so that only the simulation is timed. */
    private static final String BLENDER_OCEAN = """
            import bpy, statistics, time
            bpy.ops.wm.read_factory_settings(use_empty=True)
            bpy.ops.mesh.primitive_plane_add()
            ocean = bpy.context.object.modifiers.new("Ocean", "OCEAN")
            ocean.geometry_mode = "DISPLACE"
            ocean.resolution = ocean.viewport_resolution = 16
            ocean.choppiness = 1
            ocean.use_normals = ocean.use_foam = True
            steps = []
            for frame in range(80):
                ocean.time = frame / 60
                start = time.perf_counter()
                bpy.context.view_layer.update()
                steps.append(time.perf_counter() - start)
            print("ms", 1000 * statistics.median(steps[20:]))
            """;

    private JmhRunner() {}

    public static ObjectNode sea() throws IOException, InterruptedException {
        double each = milliseconds("seaStep") / CascadeBand.COUNT;
        ObjectNode result = ValueType.JSON
                .objectNode()
                .put("size", JmhBenchmarks.SIZE)
                .put("cascades", CascadeBand.COUNT)
                .put("ms", BenchStatistics.of(milliseconds("seaStepOnAllCores")))
                .put("msPerCascadeOnOneThread", BenchStatistics.of(each));
        blenderMilliseconds()
                .ifPresent(theirs -> result.put("blenderMs", BenchStatistics.of(theirs))
                        .put("timesFaster", BenchStatistics.of(theirs / each)));
        return result;
    }

    public static ObjectNode fft() throws IOException {
        double ours = milliseconds("ourFft");
        double theirs = milliseconds("jtransformsFft");
        return ValueType.JSON
                .objectNode()
                .put("size", JmhBenchmarks.SIZE)
                .put("ms", BenchStatistics.of(ours))
                .put("jtransformsMs", BenchStatistics.of(theirs))
                .put("timesFaster", BenchStatistics.of(theirs / ours));
    }

    /** Returns the median of JMH's iterations. */
    private static double milliseconds(String benchmark) throws IOException {
        try {
            return new Runner(new OptionsBuilder()
                            .include(Pattern.quote(JmhBenchmarks.class.getName() + "." + benchmark) + "$")
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .runSingle()
                    .getPrimaryResult()
                    .getStatistics()
                    .getPercentile(50);
        } catch (RunnerException e) {
            throw new IOException("JMH failed: " + e.getMessage(), e);
        }
    }

    /** Returns empty unless Blender is on the PATH and has an Ocean modifier. */
    private static OptionalDouble blenderMilliseconds() throws InterruptedException {
        try {
            Process blender = new ProcessBuilder(
                            "blender", "--background", "--factory-startup", "--python-expr", BLENDER_OCEAN)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            if (!blender.waitFor(BLENDER_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                blender.destroyForcibly();
                return OptionalDouble.empty();
            }
            return new String(blender.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("ms "))
                    .mapToDouble(line -> Double.parseDouble(line.substring(3)))
                    .findFirst();
        } catch (IOException absent) {
            return OptionalDouble.empty();
        }
    }
}

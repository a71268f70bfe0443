package spindrift.editor.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import spindrift.editor.window.EditorApplication;
import spindrift.presets.form.ValueType;
import spindrift.presets.io.Folders;
import spindrift.renderer.gl.GlContext;
import spindrift.renderer.gl.NoGlException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Runs one benchmark in a child process. */
final class BenchProcess {
    /** The name of the file that the child process writes. */
    static final String RESULT = "result.json";

    private BenchProcess() {}

    /** Runs a benchmark of another build. The result is empty if that build has no such benchmark. */
    static ObjectNode runBaseline(Path launcher, List<String> arguments)
            throws BadInputException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(launcher.toAbsolutePath().toString(), "bench", "--json"));
        command.addAll(arguments);
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            byte[] output = process.getInputStream().readAllBytes();
            return process.waitFor() == 0
                    ? (ObjectNode) JsonMapper.shared().readTree(output)
                    : ValueType.JSON.objectNode();
        } catch (IOException e) {
            throw new BadInputException("--baseline: " + e.getMessage());
        }
    }

    /** Runs a window benchmark, on a virtual screen if there is no display. */
    static ObjectNode run(List<String> arguments)
            throws IOException, InterruptedException, NoGlException, EditorApplication.NoDisplayException {
        GlContext.open().close();
        Path folder = Files.createTempDirectory("spindrift-bench");
        List<String> command = new ArrayList<>();
        if (System.getProperty("os.name").equals("Linux")
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            command.addAll(List.of("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24"));
        }
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName(), "bench"));
        command.addAll(arguments);
        command.addAll(List.of("--scratch", folder.toString()));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new IOException(output.strip());
            }
            return (ObjectNode) JsonMapper.shared().readTree(folder.resolve(RESULT));
        } catch (IOException e) {
            throw new EditorApplication.NoDisplayException(e);
        } finally {
            Folders.delete(folder);
        }
    }
}

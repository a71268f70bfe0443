package spindrift.renderer.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Other drivers are stricter than Mesa, so Khronos's reference compiler checks every shader too. */
@EnabledOnOs(OS.LINUX)
class ShadersTest {
    private static final Path SHADERS = Path.of("src/main/java/spindrift/renderer");
    private static final Pattern MACRO = Pattern.compile("(?:#ifn?def |defined\\()(\\w+)");

    @Test
    void everyIncludeComesBeforeAllCode() throws IOException {
        try (Stream<Path> files = Files.walk(SHADERS)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(glsl|vert|frag)"))
                    .toList()) {
                Stream<String> code =
                        Files.readAllLines(file).stream().dropWhile(line -> line.matches("|//.*|#include .*"));
                assertThat(code).as("%s", file).isNotEmpty().noneMatch(line -> line.contains("#include"));
            }
        }
    }

    @Test
    void everyShaderIsStrictGlsl330AloneAndWithEachOfItsMacros(@TempDir Path folder) throws Exception {
        List<String> command = new ArrayList<>(List.of("glslangValidator"));
        try (Stream<Path> files = Files.walk(SHADERS)) {
            for (String name : files.map(file -> SHADERS.relativize(file).toString())
                    .filter(file -> file.endsWith(".vert") || file.endsWith(".frag"))
                    .toList()) {
                Stream<List<String>> variants = MACRO.matcher(
                                ShaderSource.read(name, List.of()).text())
                        .results()
                        .map(found -> List.of(found.group(1)))
                        .distinct();
                for (List<String> macros :
                        Stream.concat(Stream.of(List.<String>of()), variants).toList()) {
                    Path variant = folder.resolve(
                            String.join("", macros) + "-" + Path.of(name).getFileName());
                    command.add(Files.writeString(
                                    variant, ShaderSource.read(name, macros).text())
                            .toString());
                }
            }
        }
        Process validator =
                new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(validator.waitFor()).as(output).isZero();
        assertThat(output).contains("BAKED-water.vert", "RAIN-water.frag").doesNotContain("WARNING");
    }

    /** GLSL leaves reversed edges undefined. {@code smoothRamp} takes them in either order. */
    @Test
    void noSmoothstepHasLiteralEdgesReversed() throws IOException {
        Pattern edges = Pattern.compile("smoothstep\\((-?[\\d.]+), (-?[\\d.]+),");
        List<MatchResult> calls = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SHADERS)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(glsl|vert|frag)"))
                    .toList()) {
                edges.matcher(Files.readString(file)).results().forEach(calls::add);
            }
        }
        assertThat(calls)
                .isNotEmpty()
                .allMatch(call -> Double.parseDouble(call.group(1)) < Double.parseDouble(call.group(2)));
    }
}

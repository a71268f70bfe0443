package spindrift.renderer.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The water's shading model must stay in the subset that GLSL, Godot's shading language and HLSL share. */
class PortableShadingTest {
    private static final ShaderSource SHADING = new ShaderSource(
            "water/shading/all.glsl",
            "#include \"water/shading/shade-water.glsl\"\n#include \"underwater/shading/underside.glsl\"\n",
            List.of());
    private static final String CODE = SHADING.text().replaceAll("#(version|line) .*", "");

    /** Legal names in GLSL that are keywords or built-ins of Godot or HLSL. */
    private static final String RESERVED =
            "light|vertex|fragment|global|instance|shared|sample|linear|half|vector|matrix|"
                    + "point|line|triangle|pass|texture|noise|lit|lerp|frac|saturate|rsqrt|mul|clip|PI|TAU|E";

    private static List<String> find(String regex) {
        return Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(CODE)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    /** GLSL ES has no implicit conversions, like Godot's language. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void itCompilesAloneAsGlslEs(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(
                folder.resolve("shading.frag"),
                "#version 300 es\nprecision highp float;\n" + CODE + "void main() {}\n");
        Process validator = new ProcessBuilder("glslangValidator", file.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(validator.waitFor()).as(output).isZero();
        assertThat(CODE).contains("shadeWater(WaterSurface surface, WaterMaterial material, WaterLight lighting)");
    }

    @Test
    void itIncludesOnlyItsOwnFoldersAndTheMathFunctions() {
        assertThat(SHADING.files())
                .allMatch(file -> file.matches("(under)?water/shading/.*") || file.equals("gl/math.glsl"));
    }

    @Test
    void itReadsNothingButItsArguments() {
        assertThat(find("\\b(uniform|in|out|inout|\\w*sampler\\w*|gl_\\w+|dFd\\w+|fwidth|discard)\\b"))
                .isEmpty();
        assertThat(find("^(\\w+ \\w+ *[=;])")).as("mutable globals").isEmpty();
    }

    @Test
    void itHasNoMacroArrayIntegerOrReservedName() {
        assertThat(find("([#\\[]|\\b(?:u?int|[iu]vec\\d|" + RESERVED + ")\\b)")).isEmpty();
    }

    /** Godot allows neither. */
    @Test
    void noFunctionIsOverloadedOrShadowed() {
        List<String> functions = find("^\\w+ (\\w+)\\(");
        List<String> localsAndParameters = find("\\b(?:float|vec\\d) (\\w+)(?: =|,|\\))");
        assertThat(functions)
                .contains("shadeWater")
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(localsAndParameters);
    }
}

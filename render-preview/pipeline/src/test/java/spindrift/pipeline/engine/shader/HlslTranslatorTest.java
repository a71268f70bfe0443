package spindrift.pipeline.engine.shader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL33C;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.GlContext;
import spindrift.renderer.gl.Texture;

/** Khronos's compiler reads the HLSL, and SPIRV-Cross turns its result into GLSL that can run beside the original. */
@EnabledOnOs(OS.LINUX)
class HlslTranslatorTest {
    private static final ShaderLibrary UNLIKE_HLSL =
            new ShaderLibrary("unlike_hlsl", "unlike-hlsl.glsl", Set.of(), List.of("products", "builtIns", "textures"));

    private static final int TEXTURE_SIZE = 1024;
    private static final float TOLERANCE = 1e-4f;

    private static final String FULL_SCREEN_TRIANGLE = """
            #version 330 core
            void main() {
                gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
            }""";

    @TempDir
    Path folder;

    static Stream<Named<ShaderLibrary>> libraries() {
        return Stream.concat(ShaderLibrary.SEA.stream(), Stream.of(UNLIKE_HLSL))
                .map(each -> Named.of(each.name(), each));
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void theExportedFileCompilesWithNoWarning(ShaderLibrary library) throws Exception {
        compile(HlslTranslator.translate(library) + "float4 main() : SV_Target { return 0; }");
    }

    @Tag("draws")
    @ParameterizedTest
    @MethodSource("libraries")
    void theHlslComputesWhatTheGlslDoes(ShaderLibrary library) throws Exception {
        ShaderProbe probe = new ShaderProbe(library);
        String original = probe.declarations().stream().map(Declaration::code).collect(Collectors.joining("\n"));
        compile(HlslTranslator.translate(probe.declarations())
                + "\nfloat4 main(float4 pixel : SV_Position) : SV_Target { return probe(pixel.xy); }");
        String translated = run("spirv-cross", "--version", "330", "--no-es", "--no-420pack-extension", "shader.spv");

        try (GlContext context = GlContext.open();
                Texture noise = new Texture(
                        Texture.Format.RGBA32F, Texture.Sampling.REPEAT_MIPMAPPED, TEXTURE_SIZE, TEXTURE_SIZE)) {
            noise.upload(noiseTexels());
            noise.generateMipmaps();
            String renderer = context.renderer();
            int rows = probe.rows().size();
            float[] expected = draw(
                    "#version 330 core\n" + original
                            + "\nout vec4 result;\nvoid main() { result = probe(gl_FragCoord.xy); }",
                    noise,
                    rows);
            float[] actual = draw(translated, noise, rows);

            assertThat(IntStream.range(0, expected.length)
                            .mapToDouble(i -> expected[i])
                            .distinct()
                            .count())
                    .isGreaterThan(ShaderProbe.WIDTH);
            for (int i = 0; i < expected.length; i++) {
                assertThat(actual[i])
                        .as("%s on %s", probe.rows().get(i / (4 * ShaderProbe.WIDTH)), renderer)
                        .isFinite()
                        .isCloseTo(expected[i], within(TOLERANCE * Math.max(1, Math.abs(expected[i]))));
            }
        }
    }

    @Test
    void aTextureIsSampledAsItIsInGodot() {
        ShaderLibrary coastal = ShaderLibrary.SEA.stream()
                .filter(each -> each.name().equals("coastal_sea"))
                .findFirst()
                .orElseThrow();
        assertThat(HlslTranslator.translate(coastal))
                .contains(
                        "foamMaps.SampleLevel(sea_trilinear_repeat_sampler,",
                        "ramps.SampleLevel(sea_trilinear_clamp_sampler,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"v *= m;", "m = mat2(1.0);", "bool same = v == v.yx;"})
    void whatWouldChangeItsMeaningIsRefused(String statement) {
        Declaration function = new Declaration(
                Declaration.Kind.FUNCTION, "f", "", "void f(vec2 v, mat2 m) {\n    " + statement + "\n}");
        assertThatThrownBy(() -> HlslTranslator.translate(List.of(function))).hasMessageContaining("HLSL has nothing");
    }

    private void compile(String hlsl) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("shader.hlsl"), hlsl);
        assertThat(run(
                        "glslangValidator",
                        "-D",
                        "-V",
                        "-Od",
                        "-S",
                        "frag",
                        "-e",
                        "main",
                        "--auto-map-bindings",
                        "-o",
                        "shader.spv",
                        "shader.hlsl"))
                .doesNotContain("WARNING");
    }

    private String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** The values are close together, so that a rounding error in a texture coordinate stays a small error. */
    private static float[] noiseTexels() {
        Random random = new Random(1);
        float[] texels = new float[4 * TEXTURE_SIZE * TEXTURE_SIZE];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = random.nextFloat(0.5f, 0.6f);
        }
        return texels;
    }

    /** Every sampler reads the one texture. */
    private static float[] draw(String fragmentShader, Texture texture, int rows) {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, FULL_SCREEN_TRIANGLE);
        attach(program, GL33C.GL_FRAGMENT_SHADER, fragmentShader);
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        try (FrameBuffer target = FrameBuffer.withoutDepth(Texture.Format.RGBA32F, Texture.Sampling.NEAREST)) {
            target.bind(ShaderProbe.WIDTH, rows);
            texture.bind(0);
            GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
            GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
            GlContext.check();
            return target.readFloats();
        }
    }

    private static void attach(int program, int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        assertThat(GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS))
                .as(GL33C.glGetShaderInfoLog(shader))
                .isEqualTo(GL33C.GL_TRUE);
        GL33C.glAttachShader(program, shader);
    }
}

package spindrift.renderer.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.presets.form.Range;

/** Evaluates GLSL expressions with the functions of real shader files, on seeded random arguments. */
public final class GlslEvaluator {
    private static final int CASES = 256;
    private static final long SEED = 14;

    private final List<String> files;
    private final Map<String, Range> arguments = new LinkedHashMap<>();
    private Consumer<ShaderProgram> uniforms = program -> {};

    private GlslEvaluator(List<String> files) {
        this.files = files;
    }

    public static GlslEvaluator including(String... files) {
        return new GlslEvaluator(List.of(files));
    }

    /** Adds a float that expressions can use. The first two cases are the low and the high end of every range. */
    public GlslEvaluator argument(String name, double low, double high) {
        arguments.put(name, new Range(low, high));
        return this;
    }

    /** Sets the uniforms that the expression reads. The others are 0. */
    public GlslEvaluator uniforms(Consumer<ShaderProgram> setter) {
        uniforms = setter;
        return this;
    }

    /** Asserts that a scalar expression equals a Java function, which gets the arguments in the order they were added. */
    public void assertMatches(String expression, ToDoubleFunction<double[]> expected, double tolerance) {
        List<double[]> cases = cases();
        float[] actual = evaluate(expression, cases);
        for (int i = 0; i < cases.size(); i++) {
            assertThat((double) actual[4 * i])
                    .as("%s at %s = %s", expression, arguments.keySet(), Arrays.toString(cases.get(i)))
                    .isCloseTo(expected.applyAsDouble(cases.get(i)), within(tolerance));
        }
    }

    public void assertConstant(String name, double expected) {
        assertMatches(name, unused -> (float) expected, 0);
    }

    /** The values are rounded to floats, so that both sides get the same ones. */
    private List<double[]> cases() {
        SplittableRandom random = new SplittableRandom(SEED);
        return IntStream.range(0, CASES)
                .mapToObj(index -> arguments.values().stream()
                        .mapToDouble(range -> (float) range.lerp(index < 2 ? index : random.nextDouble()))
                        .toArray())
                .toList();
    }

    private float[] evaluate(String expression, List<double[]> cases) {
        ShaderSource vertex = ShaderSource.read("gl/full-screen.vert", List.of());
        ShaderSource fragment = new ShaderSource(expression, fragmentSource(expression), List.of());
        try (ShaderProgram program = new ShaderProgram(vertex, fragment);
                Texture inputs = inputTexture(cases);
                FrameBuffer results = FrameBuffer.withoutDepth(Texture.Format.RGBA32F, Texture.Sampling.NEAREST);
                FullScreenTriangle screen = new FullScreenTriangle()) {
            results.bind(1, cases.size());
            program.use().set("testInputs", inputs);
            uniforms.accept(program);
            UniformDeclarations.parse(fragment.text())
                    .keySet()
                    .forEach(name -> program.allowUnset(ShaderProgram.variableOf(name)));
            screen.draw();
            GlContext.check();
            return results.readFloats();
        }
    }

    /** Each row is a case, and each column an argument. */
    private Texture inputTexture(List<double[]> cases) {
        int columns = Math.max(1, arguments.size());
        Texture texture = new Texture(Texture.Format.R32F, Texture.Sampling.NEAREST, columns, cases.size());
        texture.upload(row -> {
            float[] texels = new float[columns];
            for (int column = 0; column < arguments.size(); column++) {
                texels[column] = (float) cases.get(row)[column];
            }
            return texels;
        });
        return texture;
    }

    private String fragmentSource(String expression) {
        StringBuilder source = new StringBuilder();
        files.forEach(file -> source.append("#include \"%s\"\n".formatted(file)));
        source.append("uniform sampler2D testInputs;\nout vec4 testResult;\nvoid main() {\n");
        int column = 0;
        for (String name : arguments.keySet()) {
            source.append(
                    "float %s = texelFetch(testInputs, ivec2(%s, gl_FragCoord.y), 0).r;\n".formatted(name, column++));
        }
        return source + "testResult = vec4(float(" + expression + "));\n}\n";
    }
}

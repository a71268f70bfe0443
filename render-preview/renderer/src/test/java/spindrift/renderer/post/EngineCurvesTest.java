package spindrift.renderer.post;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.renderer.gl.GlTestBase;
import spindrift.renderer.gl.GlslEvaluator;

/** Godot's {@code tone_check.gd} compares whole pictures. These are the properties that the curves' definitions state. */
class EngineCurvesTest extends GlTestBase {
    private final GlslEvaluator glsl = GlslEvaluator.including("post/engine-curves.glsl");

    @ParameterizedTest
    @CsvSource({"toneMapAgx, 16.29", "toneMapAces, 6.0", "toneMapFilmic, 6.0"})
    void greyRisesFromBlackToTheWhitePointAndStaysGrey(String curve, String white) {
        GlslEvaluator grey = glsl.argument("x", 0.01, 5);
        String at = curve + "(vec3(x))";

        grey.assertMatches("length(" + curve + "(vec3(0.0)))", x -> 0, 0.001);
        grey.assertMatches("distance(" + curve + "(vec3(" + white + ")), vec3(1.0))", x -> 0, 0.001);
        grey.assertMatches("distance(" + at + ", " + at + ".ggg)", x -> 0, 0.001);
        grey.assertMatches("sign(" + curve + "(vec3(1.1 * x)).g - " + at + ".g)", x -> 1, 0.001);
    }

    @Test
    void agxKeepsMiddleGrey() {
        glsl.argument("x", 0.1799, 0.1801).assertMatches("toneMapAgx(vec3(x)).g", x -> x[0], 1e-4);
    }
}

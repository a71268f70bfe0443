package spindrift.renderer.water;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.coast.Shallows;
import spindrift.presets.water.Ramps;
import spindrift.renderer.gl.GlTestBase;
import spindrift.renderer.gl.GlslEvaluator;
import spindrift.simulation.math.Hash;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.BakedFrames;
import spindrift.simulation.sea.CascadeBand;
import spindrift.simulation.sea.Shoaling;

/** Runs the water's formulas in Java and in GLSL on the same inputs. */
class WaterParityTest extends GlTestBase {
    @Test
    void foamCoverMatchesFromCloseBy() {
        GlslEvaluator glsl = GlslEvaluator.including("water/shading/foam.glsl");
        List.of("r", "g", "b", "coarse", "sparse", "medium").forEach(name -> glsl.argument(name, 0, 1));
        glsl.argument("logFootprint", -8, -1.5)
                .assertMatches(
                        "foamCover(foamWeight(vec3(r, g, b), vec3(coarse, sparse, medium)), logFootprint)",
                        x -> FoamCover.closeUp(
                                FoamCover.weight(Arrays.copyOfRange(x, 0, 3), Arrays.copyOfRange(x, 3, 6))),
                        1e-5);
    }

    /** The ramp passes through a texture of 256 bytes, which limits the precision. */
    @Test
    void theFoamRampMatches() {
        Ramps ramps = Ramps.FORM.defaults();
        try (RampTexture texture = new RampTexture()) {
            GlslEvaluator.including("water/ramps.glsl", "water/shading/foam.glsl")
                    .argument("density", 0, 1)
                    .uniforms(program -> texture.applyTo(program, List.of(ramps)))
                    .assertMatches(
                            "foamWeight(foamRamp(density, vec2(0.0)), vec3(1.0))",
                            x -> FoamCover.maxWeight(
                                    ramps.get(Ramps.FOAM).sampler().apply(x[0])),
                            0.02);
        }
    }

    @Test
    void bedOpacityMatches() {
        Ramps ramps = Ramps.FORM.defaults();
        Shallows shallows = Shallows.FORM.defaults().with(Shallows.DEPTH, 20.0).with(Shallows.DISTANCE, 150.0);
        try (RampTexture texture = new RampTexture()) {
            GlslEvaluator.including("water/ramps.glsl", "water/shading/shade-water.glsl")
                    .argument("depth", -1, 22)
                    .argument("offshore", -10, 200)
                    .uniforms(program -> texture.applyTo(program, List.of(ramps)))
                    .assertMatches(
                            "1.0 - bedVisibility(tintAndOpacityRamp(rampPosition(depth, offshore, 20.0, 150.0), vec2(0.0)).a)",
                            x -> WaterDepth.bedOpacity(ramps, shallows, x[0], x[1]),
                            0.01);
        }
    }

    @Test
    void theWetDepthMatches() {
        GlslEvaluator.including("water/shading/depth.glsl")
                .argument("depth", -0.02, 0.1)
                .assertMatches(
                        "wetnessAtDepth(depth)", x -> ShaderMath.smoothstep(0, WaterDepth.WET_DEPTH, x[0]), 1e-5);
    }

    @Test
    void shoalingMatches() {
        GlslEvaluator.including("land/shore.glsl")
                .argument("logDepth", -6, 12)
                .argument("fullDepth", 0.1, 20)
                .assertMatches(
                        "coastalGain(Shore(exp2(logDepth), 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, vec2(0.0)), 1.0 / fullDepth, 1.0)",
                        x -> Shoaling.factor(Math.pow(2, x[0]), x[1]),
                        1e-4);
    }

    /** The times are on a frame, between two, between the last and the first, and in a later loop. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.7, 2.9, 100.3})
    void bakeSamplingMatches(double time) {
        BakedFrames frames =
                new BakedFrames(new CascadeBand(0, 40, 0, 2, 2, 8), 3, 6, 1, 1, WaterParityTest::randomFrame);
        try (BakedCascadeTextures textures = new BakedCascadeTextures()) {
            textures.update(List.of(frames), time);
            GlslEvaluator.including("water/displacement.glsl")
                    .argument("x", -100, 100)
                    .argument("z", -100, 100)
                    .uniforms(textures::applyTo)
                    .assertMatches(
                            "dot(sampleBake(bakedFrames[0], bakedSets[0], vec2(x, z), bakedTimes[0], 0.0).xyz, vec3(1, 2, 3))",
                            x -> {
                                Vector3d moved = new Vector3d();
                                frames.displace(List.of(moved), List.of(new Vector3d(x[0], 0, x[1])), time);
                                return moved.dot(1, 2, 3);
                            },
                            0.03);
        }
    }

    private static float[] randomFrame(int index) {
        float[] texels = new float[4 * 8 * 8];
        for (int i = 0; i < texels.length; i++) {
            texels[i] = (float) Hash.unit(1, index, i);
        }
        return texels;
    }

    @Test
    void theCascadeCountMatches() {
        GlslEvaluator.including("water/cascades.glsl").assertConstant("CASCADE_COUNT", CascadeBand.COUNT);
    }
}

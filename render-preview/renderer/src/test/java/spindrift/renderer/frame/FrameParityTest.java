package spindrift.renderer.frame;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import spindrift.presets.color.Srgb;
import spindrift.presets.form.Pair;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;
import spindrift.preview.Quality;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.gl.GlTestBase;
import spindrift.renderer.gl.GlslEvaluator;
import spindrift.renderer.noise.PatchNoise;
import spindrift.simulation.TestPresets;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.wind.WindField;
import spindrift.simulation.world.World;
import spindrift.simulation.world.WorldSnapshot;

/** Runs the formulas that all passes share in Java and in GLSL on the same inputs. */
class FrameParityTest extends GlTestBase {
    private static Zone zone(double x, double z, double radius, double blend, double waves) {
        return Zone.FORM
                .defaults()
                .with(Zone.POSITION, new Pair(x, z))
                .with(Zone.RADIUS, radius)
                .with(Zone.BLEND, blend)
                .with(Zone.WAVES, waves);
    }

    @Test
    void overlappingZonesScaleTheWavesAlike() {
        WeatherZones zones = WeatherZones.of(TestPresets.withWind(
                TestPresets.empty(5), Wind.ZONES, List.of(zone(-80, 20, 100, 150, 0.2), zone(90, -40, 60, 80, 1.5))));
        GlslEvaluator.including("frame/zones.glsl")
                .argument("x", -300, 300)
                .argument("z", -300, 300)
                .uniforms(program -> WindUniforms.applyZones(program, zones))
                .assertMatches("zoneWaveScale(vec2(x, z))", x -> zones.waveScale(x[0], x[1]), 1e-4);
    }

    /** The pattern passes through a small texture of bytes, which limits the precision. */
    @Test
    void gustPatchesLieWhereTheWindFieldHasThem() {
        WorldSnapshot world =
                new World(TestPresets.withWind(TestPresets.empty(5), Wind.PATCHES, 0.5), Quality.DRAFT, 3).snapshot();
        WindField field = world.wind();
        Vector3d corner = field.patchCorner(world.windLag());
        try (WindUniforms wind = new WindUniforms()) {
            wind.update(world);
            GlslEvaluator.including("frame/wind.glsl")
                    .argument("x", -2000, 2000)
                    .argument("z", -2000, 2000)
                    .uniforms(program -> wind.applyTo(program, world))
                    .assertMatches(
                            "gustAt(vec2(x, z), -8.0) / windRatio",
                            x -> field.pattern()
                                    .at((x[0] - corner.x) / field.patchTile(), (x[1] - corner.z) / field.patchTile()),
                            0.04);
        }
    }

    /** The picture is drawn upside down, so the shader's y is the opposite of Java's. */
    @Test
    void viewRaysMatch() {
        CameraPose pose = new CameraPose(
                new Vector3d(5, 20, -7), new Quaterniond().rotateYXZ(0.7, -0.3, 0.1), 0.8, new Vector3d(), 50);
        Projection projection = new Projection(pose, FrameSettings.plain(CameraMode.ORBIT.camera(), 160, 90));
        GlslEvaluator.including("frame/camera.glsl")
                .argument("x", -1, 1)
                .argument("y", -1, 1)
                .uniforms(projection::applyTo)
                .assertMatches(
                        "dot(viewRay(vec2(x, -y)), vec3(1, 2, 3))",
                        x -> projection.ray(x[0], x[1]).dot(1, 2, 3),
                        1e-5);
    }

    @Test
    void srgbDecodingIsWithinItsStatedErrorOfTheStandard() {
        GlslEvaluator.including("gl/math.glsl")
                .argument("x", 0, 1)
                .assertMatches("srgbToLinear(vec3(x)).r", x -> Srgb.toLinear(x[0]), 0.002);
    }

    @Test
    void srgbEncodingIsWithinItsStatedErrorOfTheStandard() {
        GlslEvaluator.including("post/tone-mapping.glsl")
                .argument("x", 0, 1)
                .assertMatches(
                        "linearToSrgb(vec3(x)).r",
                        x -> x[0] <= 0.0031308 ? 12.92 * x[0] : 1.055 * Math.pow(x[0], 1 / 2.4) - 0.055,
                        3 / 255.0);
    }

    @Test
    void smoothRampMatchesSmoothstepInBothDirections() {
        GlslEvaluator glsl = GlslEvaluator.including("gl/math.glsl").argument("x", -1, 4);
        glsl.assertMatches("smoothRamp(vec2(0.5, 3.0), x)", x -> ShaderMath.smoothstep(0.5, 3, x[0]), 1e-5);
        glsl.assertMatches("smoothRamp(vec2(3.0, 0.5), x)", x -> ShaderMath.smoothstep(3, 0.5, x[0]), 1e-5);
    }

    @Test
    void sharedSizesMatch() {
        GlslEvaluator.including("frame/zones.glsl").assertConstant("MAX_ZONES", Wind.MAX_ZONES);
        GlslEvaluator.including("noise/patch-noise.glsl").assertConstant("PATCH_NOISE_TEXELS", PatchNoise.SIZE);
    }
}

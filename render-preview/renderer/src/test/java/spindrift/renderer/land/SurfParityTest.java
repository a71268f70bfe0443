package spindrift.renderer.land;

import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.preview.Quality;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.gl.GlTestBase;
import spindrift.renderer.gl.GlslEvaluator;
import spindrift.renderer.surf.SurfTextures;
import spindrift.simulation.TestPresets;
import spindrift.simulation.sea.WaveField;
import spindrift.simulation.world.World;

/** Runs the surf's formulas in Java and in GLSL, over the bay of the built-in island. */
class SurfParityTest extends GlTestBase {
    private static final double TOLERANCE_IN_WAVE_HEIGHTS = 0.002;

    @ParameterizedTest
    @ValueSource(doubles = {4, 10})
    void theSurfMovesTheWaterAsItDoesForShips(double force) {
        Preset preset = TestPresets.withIsland(
                TestPresets.fromJson("'sea': {'direction': 160}").with(Preset.FORCE, force));
        SceneAssets assets = SceneAssets.of(preset);
        World world = World.unsimulated(preset, assets.world(), Quality.DRAFT, 12.3);
        WaveField waves = TestPresets.waves(preset, Quality.DRAFT, world.time());
        waves.setBed(assets.world().bed());
        try (TerrainTextures terrain = new TerrainTextures();
                SurfTextures surf = new SurfTextures()) {
            terrain.update(assets.land(), force, new Vector3d(0, 1, 0), false);
            surf.update(world.snapshot());
            GlslEvaluator.including("surf/breakers.glsl")
                    .argument("x", -400, 100)
                    .argument("z", -500, -200)
                    .uniforms(program -> {
                        terrain.applyTo(program, assets.land());
                        surf.applyTo(program, world.snapshot());
                    })
                    .assertMatches(
                            "dot(surfDisplacementAt(vec2(x, z), 0.0, shoreAt(vec2(x, z))), vec3(0.5, 1.0, 0.3))",
                            at -> waves.surfDisplacement(at[0], at[1], new Vector3d())
                                    .dot(0.5, 1, 0.3),
                            TOLERANCE_IN_WAVE_HEIGHTS * world.seaState().height());
        }
    }
}

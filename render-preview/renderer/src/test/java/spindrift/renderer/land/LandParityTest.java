package spindrift.renderer.land;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Range;
import spindrift.renderer.gl.GlTestBase;
import spindrift.renderer.gl.GlslEvaluator;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.simulation.coast.CoastBed;
import spindrift.simulation.coast.Heightmap;
import spindrift.simulation.coast.LoadedCoast;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.FloatGrid;
import spindrift.simulation.sea.surf.SurfMaps;

/** Runs the land's formulas in Java and in GLSL on the same inputs, on the heightmap and beyond its edges. */
class LandParityTest extends GlTestBase {
    /** A driver may filter with only eight bits of the position between two texels. */
    private static final double TOLERANCE_METRES = 0.05;

    /** Hills and bays on a map that is not square, with land on some edges and water on others. */
    private final Terrain terrain = new Terrain(
            new Heightmap(FloatGrid.of(33, 17, (x, y) -> 0.5 + 0.5 * Math.sin(0.2 * x) * Math.cos(0.3 * y)), 2),
            400,
            new Range(-20, 15));

    private final ShoreMaps shore = new ShoreMaps(terrain, 64);

    private final CoastBed bed = CoastBed.of(shore, List.of(200.0), SurfMaps.COARSE_SAMPLES);

    private final TerrainTextures textures = new TerrainTextures();
    private final GlslEvaluator glsl =
            GlslEvaluator.including("land/ground-material.glsl").uniforms(this::applyLand);

    private void applyLand(ShaderProgram program) {
        Optional<LandAssets> land = Optional.of(new LandAssets(
                new LoadedCoast(Coast.FORM.defaults(), bed, Optional.empty()),
                new TerrainSlopeMap(terrain.map()),
                new KeyedCoastalFoam(shore, KeyedCoastalFoam.keysOf(Surf.FORM.defaults())),
                List.of()));
        textures.update(land, 0, new Vector3d(0, 1, 0), false);
        textures.applyTo(program, land);
    }

    private GlslEvaluator everywhere() {
        return glsl.argument("x", -300, 300).argument("z", -300, 300);
    }

    @AfterEach
    void closeTextures() {
        textures.close();
    }

    @Test
    void terrainHeightMatches() {
        everywhere().assertMatches("terrainHeight(vec2(x, z))", x -> terrain.height(x[0], x[1]), TOLERANCE_METRES);
    }

    @Test
    void effectiveDepthMatches() {
        everywhere()
                .assertMatches(
                        "shoreAt(vec2(x, z)).effectiveDepth", x -> shore.effectiveDepth(x[0], x[1]), TOLERANCE_METRES);
    }

    @Test
    void shoreDistanceMatches() {
        everywhere().assertMatches("shoreAt(vec2(x, z)).offshore", x -> shore.distance(x[0], x[1]), TOLERANCE_METRES);
    }

    @Test
    void theSlopeMapDecodesToTheTerrainsSlope() {
        double spacing = terrain.width() / 32;
        glsl.argument("x", -180, 180)
                .argument("z", -80, 80)
                .assertMatches(
                        "reliefAt(vec2(x, z), -8.0).slope.x",
                        x -> (terrain.height(x[0] + spacing, x[1]) - terrain.height(x[0] - spacing, x[1]))
                                / (2 * spacing),
                        0.03);
    }

    @Test
    void plantConstantsMatch() {
        GlslEvaluator plants = GlslEvaluator.including("land/plant-constants.glsl");
        plants.assertConstant("WOOD", PlantMesh.WOOD);
        plants.assertConstant("LEAVES", PlantMesh.LEAVES);
        plants.assertConstant("BLADE", PlantMesh.BLADE);
        plants.assertConstant("GRASS_DISTANCE", PlantScatter.GRASS_DISTANCE);
    }
}

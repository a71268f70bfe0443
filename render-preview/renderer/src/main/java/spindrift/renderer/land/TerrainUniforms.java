package spindrift.renderer.land;

import spindrift.presets.coast.Coast;
import spindrift.renderer.gl.Uniforms;
import spindrift.renderer.lighting.LinearColor;
import spindrift.simulation.coast.Terrain;

/** The numbers that shaders need to read the land's textures. */
public record TerrainUniforms(LandAssets land) {
    /** Sets the numbers of {@code shore.glsl}, {@code terrain-height.glsl} and {@code ground-material.glsl}. */
    public void applyTo(Uniforms program) {
        Terrain terrain = land.shore().terrain();
        if (program.includes("land/shore.glsl")) {
            program.set("shoreMapSize", terrain.size());
        }
        if (program.includes("land/terrain-height.glsl")) {
            program.set("terrainExtent", terrain.width(), terrain.depth());
            program.set(
                    "terrainHeightRange",
                    terrain.heights().low(),
                    terrain.heights().high());
        }
        if (program.includes("land/ground-material.glsl")) {
            double spacing =
                    terrain.width() / Math.max(1, terrain.map().samples().columns() - 1);
            program.set(
                    "slopeMapRange", land.slopeMap().range() * terrain.heights().length() / spacing);
            program.set("tide", terrain.tide());
            program.set("rockColor", LinearColor.of(land.settings().get(Coast.ROCK_COLOR)));
            program.set("grassColor", LinearColor.of(land.settings().get(Coast.GRASS_COLOR)));
        }
    }
}

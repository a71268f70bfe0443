package spindrift.preview.draw;

import org.joml.Vector3d;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.Water;
import spindrift.preview.gl.Geometry;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.SeaState;
import spindrift.preview.world.World;

/** Draws the sea. */
final class WaterPass implements GlObject {
    private final Owner owner = new Owner();
    private final Program program = owner.own(new Program("water.vert", "water.frag", "CASCADES " + Band.COUNT));
    private final SeaTextures sea = owner.own(new SeaTextures());
    private final RampTextures ramps = owner.own(new RampTextures());
    private final Texture foamMaps = owner.own(BuiltIn.foam());
    private final Geometry geometry = owner.own(new Geometry(ProjectedGrid.LAYOUT));
    private final ProjectedGrid grid = new ProjectedGrid();

    /** Uploads the waves. It may draw into textures of its own, so it comes before the picture is begun. */
    void prepare(World world) {
        sea.update(world);
    }

    void draw(World world, Lens lens, Light light, Texture mirror) {
        int[] oldIndices = grid.indices();
        grid.project(lens, world.seaState(), world.quality().cellPixels());
        if (grid.indices() != oldIndices) {
            geometry.setIndices(grid.indices());
        }
        geometry.setVertices(grid.vertices());

        lens.applyTo(program.use());
        light.applyTo(program);
        sea.applyTo(program, world);
        ramps.applyTo(program, world.preset().get(Preset.RAMPS));
        program.set("foamMaps", foamMaps);
        program.set("mirror", mirror);
        applySea(world);
        applyLook(world.preset().get(Preset.WATER));
        geometry.drawTriangles(grid.indexCount());
    }

    private void applySea(World world) {
        SeaState state = world.seaState();
        double force = world.preset().get(Preset.FORCE);
        program.set("waveHeight", state.height());
        program.set("choppiness", state.choppiness());
        program.set("force", force);
        double direction = Math.toRadians(state.direction());
        program.set("downwind", -Math.sin(direction), Math.cos(direction));

        // The wind raises ripples finer than any cascade: about a sixth of the slope variance of a real sea.
        double wind = Beaufort.slopeVariance(force) - Beaufort.slopeVariance(0);
        program.set("finestVariance", wind / 6 * Math.min(1, state.ripples()) * Math.min(1, 10 * state.height()));
    }

    private void applyLook(Water water) {
        program.set("reflectionStrength", water.get(Water.REFLECTION));
        program.set("glitterStrength", water.get(Water.GLITTER));
        program.set("glowStrength", water.get(Water.GLOW));
        program.set("foamSize", water.get(Water.FOAM_SIZE));
        program.set("bedColor", new Vector3d(water.get(Water.BED_COLOR).channels()));
    }

    @Override
    public void close() {
        owner.close();
    }
}

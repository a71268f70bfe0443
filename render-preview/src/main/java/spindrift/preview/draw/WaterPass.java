package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_EQUAL;
import static org.lwjgl.opengl.GL33C.GL_KEEP;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glStencilFunc;
import static org.lwjgl.opengl.GL33C.glStencilOp;

import org.joml.Vector3d;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.Water;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.Span;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.sea.Band;
import spindrift.preview.sea.SeaState;
import spindrift.preview.world.World;

/** Shades the pixels in which {@link GridPass} found water. */
final class WaterPass implements GlObject {
    /** The wind starts to draw foam out into streaks just under force 7, and does its most in a strong gale. */
    private static final Span STREAKING_FORCES = new Span(6, 9);

    private static final double MOST_STREAKING = 0.6;

    private final Owner owner = new Owner();
    private final Screen screen = owner.own(new Screen());
    private final Program program = owner.own(new Program("screen.vert", "water.frag", "CASCADES " + Band.COUNT));
    private final RampTextures ramps = owner.own(new RampTextures());
    private final Texture foamMaps = owner.own(BuiltIn.foam());

    private final Texture patches = owner.own(BuiltIn.patches());

    /** What the passes before this one have made. */
    record Inputs(SeaTextures sea, Texture hits, Texture mirror) {}

    void draw(World world, Lens lens, Light light, Inputs inputs) {
        lens.applyTo(program.use());
        light.applyTo(program);
        inputs.sea.applyTo(program, world);
        ramps.applyTo(program, world.preset().get(Preset.RAMPS));
        program.set("foamMaps", foamMaps);
        program.set("patchMap", patches);
        program.set("hits", inputs.hits);
        program.set("mirror", inputs.mirror);
        applySea(world);
        applyLook(world.preset().get(Preset.WATER));

        glDisable(GL_DEPTH_TEST);
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, GridPass.WATER, ~0);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        screen.draw();
        glDisable(GL_STENCIL_TEST);
        glEnable(GL_DEPTH_TEST);
    }

    private void applySea(World world) {
        SeaState state = world.seaState();
        double force = world.preset().get(Preset.FORCE);
        program.set("waveHeight", state.height());
        program.set("choppiness", state.choppiness());
        program.set("streaking", MOST_STREAKING * Quantity.FRACTION.limits().clamp(STREAKING_FORCES.fractionOf(force)));
        program.set("meanFoam", world.surface().whitecapCover());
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

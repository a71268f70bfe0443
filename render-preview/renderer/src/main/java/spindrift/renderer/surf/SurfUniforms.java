package spindrift.renderer.surf;

import java.util.List;
import spindrift.presets.coast.Breakers;
import spindrift.renderer.gl.Uniforms;
import spindrift.simulation.sea.surf.SurfComponent;
import spindrift.simulation.sea.surf.SurfState;

/** The numbers that shaders need to draw the surf. */
public record SurfUniforms(SurfState state) {
    /** Sets the numbers of {@code surf-maps.glsl}. */
    public void applyTo(Uniforms program) {
        Breakers settings = state.settings();
        program.set("surf.height", state.height());
        program.set("surf.period", state.period());
        program.set("surf.wavelength", state.wavelength());
        program.set("surf.inverseFullDepth", 1 / state.fullDepth());
        program.set("surf.strength", state.strength());
        program.set("surf.iribarrenPerSlope", state.iribarrenPerSlope());
        program.set("surf.shelter", state.shelter());
        program.set("surf.steepness", settings.get(Breakers.STEEPNESS));
        program.set("surf.runUp", settings.get(Breakers.RUN_UP));
        program.set("surf.foam", settings.get(Breakers.FOAM));
    }

    /** Sets the numbers of {@code breakers.glsl}, for waves from a bearing at a time. */
    void applyComponents(Uniforms program, double bearing, double time) {
        List<SurfComponent> components = SurfComponent.active(bearing, state);
        for (int i = 0; i < components.size(); i++) {
            SurfComponent component = components.get(i);
            String element = "surfComponents[" + i + "].";
            program.set(
                    element + "wavenumber",
                    component.wavenumber().x(),
                    component.wavenumber().y());
            program.set(element + "delayWeights", component.delayWeights());
            program.set(element + "phase", component.phaseAt(time));
            program.set(element + "amplitude", state.amplitude(i));
        }
    }
}

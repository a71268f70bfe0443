package spindrift.renderer.frame;

import java.util.Map;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Layers;
import spindrift.presets.water.Water;
import spindrift.renderer.gl.Uniforms;
import spindrift.renderer.lighting.LinearColor;

/** Sets the uniforms of {@code look.glsl}. */
public record LookUniforms(Looks looks) {
    public void applyTo(Uniforms program) {
        if (!program.includes("frame/look.glsl")) {
            return;
        }
        apply(program, "presetLook.", looks.own().water());
        int count = 0;
        for (Map.Entry<Integer, Looks.Look> zone : looks.byZone().entrySet()) {
            program.setInt("lookZones[" + count + "]", zone.getKey());
            apply(program, "zoneLooks[" + count + "].", zone.getValue().water());
            count++;
        }
        program.setInt("lookZoneCount", count);
        // The elements past lookZoneCount are not read.
        program.allowUnset("lookZones", "zoneLooks");
    }

    private void apply(Uniforms program, String look, Water water) {
        program.set(look + "diffuse", on(water, Layer.DIFFUSE) * water.get(Water.DIFFUSE));
        program.set(look + "specular", on(water, Layer.SPECULAR) * water.get(Water.GLITTER));
        program.set(look + "detail", on(water, Layer.NORMAL) * water.get(Water.DETAIL));
        program.set(look + "crispness", water.get(Water.CRISPNESS));
        program.set(look + "reflection", on(water, Layer.REFLECTION) * water.get(Water.REFLECTION));
        program.set(look + "subsurface", on(water, Layer.SSS) * water.get(Water.GLOW));
        program.set(look + "refraction", water.get(Water.REFRACTION));
        program.set(look + "tintOn", on(water, Layer.TINT));
        program.set(look + "refractionOn", on(water, Layer.REFRACTION));
        program.set(look + "foamOn", on(water, Layer.FOAM));
        program.set(look + "foamColor", LinearColor.of(water.get(Water.FOAM_COLOR)));
        program.set(look + "sandColor", LinearColor.of(water.get(Water.BED_COLOR)));
    }

    /** Returns 1 or 0. A layer that the preset switches off is off in its zones too. */
    private double on(Water water, Layer layer) {
        return water.get(Water.LAYERS).get(Layers.of(layer))
                        && looks.own().water().get(Water.LAYERS).get(Layers.of(layer))
                ? 1
                : 0;
    }
}

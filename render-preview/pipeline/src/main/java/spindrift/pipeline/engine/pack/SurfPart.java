package spindrift.pipeline.engine.pack;

import java.util.List;
import spindrift.presets.Preset;
import spindrift.presets.coast.Breakers;
import spindrift.renderer.surf.SurfUniforms;
import spindrift.simulation.sea.SeaState;
import spindrift.simulation.sea.surf.SurfComponent;
import spindrift.simulation.sea.surf.SurfMaps;
import spindrift.simulation.sea.surf.SurfState;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What a coast does to the waves: its maps, and the sine waves whose sum is the surf. */
final class SurfPart {
    private static final int ROWS_PER_FORCE = 16;

    /** Texels are rounded to these steps, so that they compress. */
    private static final float DELAY_STEP = 1f / 32;

    private static final float OTHER_STEP = 1f / 512;

    private SurfPart() {}

    static PackagePart of(List<SurfMaps> byBearing) {
        PackagePart part = new PackagePart();
        ArrayNode components = part.json().putArray("components");
        for (int i = 0; i < byBearing.size(); i++) {
            part.addTexture("surfMaps" + i, image(byBearing.get(i)), false);
            addComponents(components.addArray(), byBearing.get(i).bearing());
        }
        return part;
    }

    private static RawImage image(SurfMaps maps) {
        float[] texels = maps.texels();
        for (int i = 0; i < texels.length; i++) {
            float step = i < 4 * maps.samples() * maps.samples() && i % 4 < 3 ? DELAY_STEP : OTHER_STEP;
            texels[i] = step * Math.round(texels[i] / step);
        }
        return RawImage.of(maps.samples(), maps.rows(), RawImage.Format.RGBA32F, texels);
    }

    private static void addComponents(ArrayNode components, double bearing) {
        for (SurfComponent component : SurfComponent.all(bearing)) {
            ObjectNode json = components
                    .addObject()
                    .put("frequency", component.frequency())
                    .put("phase", component.phase());
            json.putArray("wavenumber")
                    .add(component.wavenumber().x())
                    .add(component.wavenumber().y());
            PackagePart.putVector(json, "delayWeights", component.delayWeights());
        }
    }

    /** Returns the surf's numbers over force. They are in the look part, so that editing them does not pack the maps again. */
    static Table byForce(Preset preset, List<SurfMaps> byBearing) {
        Table table = new Table();
        for (double force : Table.forces(ROWS_PER_FORCE, preset)) {
            SurfState state = SeaState.of(preset.atForce(force)).surf();
            Table.Row row = table.row(force);
            new SurfUniforms(state).applyTo(row);
            row.set("bearingIndex", byBearing.indexOf(state.source().choose(byBearing)));
            row.set("componentIndex", state.componentIndex());
            row.set("loudness", state.settings().get(Breakers.LOUDNESS));
        }
        return table;
    }
}

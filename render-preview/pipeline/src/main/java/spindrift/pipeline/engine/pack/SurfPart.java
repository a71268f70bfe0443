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

    /** The channels of the timing, the energy and the profile are rounded to this many steps a unit, so that they compress. */
    private static final int[][] STEPS = {{32, 32, 32, 512}, {128, 256, 32, 32}, {512, 512, 512, 512}};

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
            float steps = STEPS[i / (4 * maps.samples() * maps.samples())][i % 4];
            texels[i] = Math.round(steps * texels[i]) / steps;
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

package spindrift.renderer.ships;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import spindrift.presets.Preset;
import spindrift.presets.ship.Wake;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.ship.ShipSnapshot;

/** Sets the uniforms of {@code hull-water.glsl}: where a ship is wet, and where water lies on its deck. */
final class WetnessUniforms {
    /** Spray soaks the whole ship from the first of these Beaufort forces to the second. */
    private static final double FIRST_SPRAY_FORCE = 6;

    private static final double SOAKED_FORCE = 9.5;

    /** In the order of {@link ShipSnapshot#probes}. */
    private static final List<String> PROBES =
            IntStream.range(0, 14).mapToObj(i -> "probeWater[" + i + "]").toList();

    private WetnessUniforms() {}

    static void apply(ShaderProgram program, ShipSnapshot ship, Preset preset) {
        Wake wake = preset.get(Preset.WAKE);
        double wetness = wake.get(Wake.WETNESS);
        double length = ship.dimensions().length();
        program.set("meshToLengths", ship.shape().meshToShip().scaleLocal(1 / length, new Matrix4d()));
        program.set(
                "wetness",
                wetness,
                wetness * ShaderMath.smoothstep(FIRST_SPRAY_FORCE, SOAKED_FORCE, preset.get(Preset.FORCE)));
        Vector3d water = new Vector3d();
        for (int i = 0; i < PROBES.size(); i++) {
            ShipSnapshot.Probe probe = ship.probes().get(i);
            water.set(
                    probe.waterline().z() / length,
                    probe.wetHeight() / length,
                    probe.deckWater() * wake.get(Wake.GREEN_WATER));
            program.set(PROBES.get(i), water);
        }
    }

    /** Sets them for a mesh that has no probes, and is painted like a ship of some length, m. */
    static void applyDry(ShaderProgram program, double length) {
        program.set("meshToLengths", new Matrix4d().scaling(1 / length));
        program.set("wetness", 0, 0);
        for (int i = 0; i < PROBES.size(); i++) {
            program.set(PROBES.get(i), new Vector3d(i, 0, 0));
        }
    }
}

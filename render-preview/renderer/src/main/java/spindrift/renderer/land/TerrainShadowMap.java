package spindrift.renderer.land;

import java.util.Arrays;
import org.joml.Vector3dc;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.math.FloatGrid;

/** The shadow that the land casts. */
public final class TerrainShadowMap {
    private TerrainShadowMap() {}

    /** Returns the height, m, under which the sun is hidden, laid out like the shore's own maps. */
    public static FloatGrid of(ShoreMaps shore, Vector3dc toSun) {
        FloatGrid ground = shore.heights();
        int size = ground.columns();
        // Each line of samples across the light takes its shadow from the line before it, nearer the sun.
        boolean alongX = Math.abs(toSun.x()) > Math.abs(toSun.z());
        double major = alongX ? toSun.x() : toSun.z();
        double majorLength = Math.max(1e-6, Math.abs(major));
        double drift = (alongX ? toSun.z() : toSun.x()) / majorLength;
        double drop = shore.spacing() * Math.max(0, toSun.y()) / majorLength;
        int sunStep = major > 0 ? 1 : -1;

        FloatGrid shadow = new FloatGrid(size, size);
        Arrays.fill(shadow.values(), (float) -drop);
        for (int line = sunStep > 0 ? size - 2 : 1; line >= 0 && line < size; line -= sunStep) {
            for (int across = 0; across < size; across++) {
                double x = alongX ? line + sunStep : across + drift;
                double y = alongX ? across + drift : line + sunStep;
                double top = Math.max(ground.at(x, y), shadow.at(x, y)) - drop;
                shadow.set(alongX ? line : across, alongX ? across : line, top);
            }
        }
        return shadow;
    }
}

package spindrift.renderer.water;

import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Shallows;
import spindrift.simulation.coast.LoadedCoast;

/** Sorts the grid's cells by level of detail. Fixed patches of the world decide, so moving the camera changes none. */
final class WaterLod {
    private static final double PATCH_METRES = 32;

    private boolean[] clear = {};
    private int[] indices = {};
    private int clearCount;

    /** Returns the triangles of LOD 0, and then those of LOD 1. */
    int[] indices() {
        return indices;
    }

    /** Returns how many of the indices belong to LOD 0. */
    int clearCount() {
        return clearCount;
    }

    void sort(ProjectedGrid grid, LoadedCoast coast) {
        float[] vertices = grid.vertices();
        int[] triangles = grid.indices();
        if (indices.length != triangles.length || clear.length != vertices.length / 3) {
            indices = new int[triangles.length];
            clear = new boolean[vertices.length / 3];
        }
        // A patch is LOD 0 if any part of it could be nearer than where the blend ends.
        double clearDistance = coast.settings().get(Coast.SHALLOWS).get(Shallows.LOD_DISTANCE) + PATCH_METRES;
        for (int i = 0; i < clear.length; i++) {
            clear[i] = coast.shore().distance(patchCentre(vertices[3 * i]), patchCentre(vertices[3 * i + 1]))
                    < clearDistance;
        }
        clearCount = 0;
        int opaqueStart = grid.indexCount();
        for (int i = 0; i < grid.indexCount(); i += 3) {
            if (clear[triangles[i]] || clear[triangles[i + 1]] || clear[triangles[i + 2]]) {
                System.arraycopy(triangles, i, indices, clearCount, 3);
                clearCount += 3;
            } else {
                opaqueStart -= 3;
                System.arraycopy(triangles, i, indices, opaqueStart, 3);
            }
        }
    }

    private static double patchCentre(double metres) {
        return PATCH_METRES * (Math.floor(metres / PATCH_METRES) + 0.5);
    }
}

package spindrift.pipeline.engine.pack;

import java.util.ArrayList;
import java.util.List;
import spindrift.renderer.land.KeyedCoastalFoam;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.land.TerrainSlopeMap;
import spindrift.renderer.noise.GroundNoise;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.FloatGrid;

/** The land: its heights and slopes, the water's depth and distance from the shore, and the coastal foam at each of its keys. */
final class CoastPart {
    private static final int HEIGHT_BITS = 14;
    private static final int SHORE_BITS = 10;

    /** All that the part is made from. */
    record Inputs(ShoreMaps shore, TerrainSlopeMap slopes, KeyedCoastalFoam foam) {
        static Inputs of(LandAssets land) {
            return new Inputs(land.shore(), land.slopeMap(), land.foam());
        }
    }

    private CoastPart() {}

    static PackagePart of(Inputs land) {
        PackagePart part = new PackagePart();
        FloatGrid heights = land.slopes.map().samples();
        part.addTexture(
                "heightmap",
                RawImage.of(
                        heights.columns(),
                        heights.rows(),
                        RawImage.Format.R32F,
                        RawImage.rounded(heights.values(), HEIGHT_BITS)),
                false);
        part.addTexture("slopeMap", RawImage.ofPacked(heights.columns(), heights.rows(), land.slopes.texels()), true);
        part.addTexture(
                "groundNoise",
                RawImage.ofPacked(GroundNoise.SIZE, GroundNoise.SIZE, NoiseTextures.groundTexels()),
                true);
        part.addTexture("shoreMap", shoreImage(land.shore), false);
        part.json().put("shelfSlope", Terrain.SHELF_SLOPE);

        Table foamKeys = new Table();
        List<RawImage> foamMaps = new ArrayList<>();
        for (double force : land.foam.forces()) {
            FloatGrid map = land.foam.at(force).map();
            foamKeys.row(force).setInt("frame", foamMaps.size());
            foamMaps.add(RawImage.of(map.columns(), map.rows(), RawImage.Format.R8, map.values()));
        }
        foamKeys.addTo(part, "foamByForce");
        part.json().set("foam", part.addImages("foam", foamMaps));
        return part;
    }

    /** Red is the depth that limits the waves, and green the distance from the waterline. */
    private static RawImage shoreImage(ShoreMaps shore) {
        float[] depths = shore.effectiveDepths().values();
        float[] texels = new float[2 * depths.length];
        for (int i = 0; i < depths.length; i++) {
            texels[2 * i] = depths[i];
            texels[2 * i + 1] = shore.distances().values()[i];
        }
        int side = shore.distances().columns();
        return RawImage.of(side, side, RawImage.Format.RG32F, RawImage.rounded(texels, SHORE_BITS));
    }
}

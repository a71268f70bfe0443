package spindrift.pipeline.engine.pack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.coast.Coast;
import spindrift.renderer.land.KeyedCoastalFoam;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.land.TerrainSlopeMap;
import spindrift.renderer.noise.GroundNoise;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.renderer.occlusion.SkyOcclusion;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.coast.Terrain;
import spindrift.simulation.math.FloatGrid;

/** The land: its heights and slopes, the water's depth and distance from the shore, and the coastal foam at each of its keys. */
final class CoastPart {
    private static final float HEIGHT_STEP = 8f / 0xffff;
    private static final int SHORE_BITS = 9;

    /** The lowest two bits of each channel of the ground's noise do not show, and do not compress. */
    private static final int NOISE_BITS = 0xfcfcfcfc;

    /** A package keeps every second sample of the built-in island, to stay small. An artist's terrain is kept whole. */
    private static final int BUILT_IN_STRIDE = 2;

    /** All that the part is made from. */
    record Inputs(
            ShoreMaps shore, TerrainSlopeMap slopes, KeyedCoastalFoam foam, SkyOcclusion occlusion, boolean builtIn) {
        static Inputs of(LandAssets land, SkyOcclusion occlusion) {
            return new Inputs(
                    land.shore(),
                    land.slopeMap(),
                    land.foam(),
                    occlusion,
                    land.settings().get(Coast.HEIGHTMAP).isEmpty());
        }
    }

    private CoastPart() {}

    static PackagePart of(Inputs land) {
        PackagePart part = new PackagePart();
        int stride = land.builtIn ? BUILT_IN_STRIDE : 1;
        FloatGrid full = land.slopes.map().samples();
        FloatGrid heights = FloatGrid.of(
                (full.columns() - 1) / stride + 1,
                (full.rows() - 1) / stride + 1,
                (x, y) -> full.get(stride * x, stride * y));
        int[] slopes = new int[heights.columns() * heights.rows()];
        Arrays.setAll(
                slopes,
                i -> land.slopes.texels()[stride * (i / heights.columns() * full.columns() + i % heights.columns())]);
        part.addTexture("heightmap", heightImage(heights), false);
        part.addTexture("slopeMap", RawImage.ofPacked(heights.columns(), heights.rows(), slopes), true);
        part.addTexture(
                "groundNoise",
                RawImage.ofPacked(
                        GroundNoise.SIZE,
                        GroundNoise.SIZE,
                        Arrays.stream(NoiseTextures.groundTexels())
                                .map(texel -> texel & NOISE_BITS)
                                .toArray()),
                true);
        part.addTexture("shoreMap", shoreImage(land.shore), false);
        FloatGrid probes = land.occlusion.atlas();
        part.addTexture(
                "skyProbes", RawImage.of(probes.columns(), probes.rows(), RawImage.Format.R8, probes.values()), false);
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
        return RawImage.of(side, side, RawImage.Format.RG16F, RawImage.rounded(texels, SHORE_BITS));
    }

    /** Only a file of floats can have heights outside 0 to 1. */
    private static RawImage heightImage(FloatGrid heights) {
        FloatGrid stepped = FloatGrid.of(
                heights.columns(), heights.rows(), (x, y) -> HEIGHT_STEP * Math.rint(heights.get(x, y) / HEIGHT_STEP));
        float[] values = heights.values();
        boolean fits = IntStream.range(0, values.length).allMatch(i -> values[i] >= 0 && values[i] <= 1);
        return RawImage.of(
                heights.columns(), heights.rows(), fits ? RawImage.Format.R16 : RawImage.Format.R32F, stepped.values());
    }
}

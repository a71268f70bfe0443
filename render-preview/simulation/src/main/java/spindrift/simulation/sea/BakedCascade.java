package spindrift.simulation.sea;

import org.joml.Vector3d;

/**
 * Plays {@link BakedFrames}. Its maps are sampled at the corners between the baked texels, to line up with those of an
 * {@link FftCascade}.
 */
final class BakedCascade extends Cascade {
    private static final int FOAM = 3;

    private final BakedFrames bakedFrames;
    private final int size;
    private final float[][] crests;
    private final Slopes slopes;
    private final float[] blended;
    private final CrestShape shape;
    private float[] before;
    private float[] after;
    private float blend;
    private float directionX;
    private float directionZ;
    private float weight = 1;

    BakedCascade(BakedFrames bakedFrames) {
        this.bakedFrames = bakedFrames;
        size = bakedFrames.band().size();
        crests = new float[size][size];
        slopes = new Slopes(new float[size][size], new float[size][size], new float[size][size]);
        blended = new float[4 * size * size];
        before = blended;
        after = blended;
        shape = CrestShape.measure(bakedFrames.frame().apply(0));
    }

    @Override
    CascadeBand band() {
        return bakedFrames.band();
    }

    @Override
    double slopeVariance() {
        return weight * weight * bakedFrames.slopeVariance();
    }

    @Override
    double choppiness() {
        return shape.choppiness();
    }

    @Override
    double heightVariance() {
        return weight * weight * bakedFrames.heightVariance();
    }

    @Override
    float[] displacement() {
        for (int i = 0; i < blended.length; i++) {
            blended[i] = weight * (before[i] + blend * (after[i] - before[i]));
        }
        return blended;
    }

    @Override
    void setSpectrum(WaveSpectrum spectrum) {
        SeaState sea = spectrum.state();
        directionX = (float) sea.waveDirection().x();
        directionZ = (float) sea.waveDirection().y();
        weight = (float) sea.bakedCascades().get(band().index()).weight();
    }

    @Override
    void setTime(double time) {
        double at = bakedFrames.frameAt(time);
        before = bakedFrames.frame().apply((int) at);
        after = bakedFrames.frame().apply(((int) at + 1) % bakedFrames.frames());
        blend = (float) (at - (int) at);
    }

    @Override
    void setCrestTime(double time) {
        setTime(time);
    }

    @Override
    float[][] crests() {
        float[] texels = displacement();
        for (int z = 0; z < size; z++) {
            for (int x = 0; x < size; x++) {
                crests[z][x] = (pair(texels, x, z, 0, 1, FOAM) + pair(texels, x - 1, z, 0, 1, FOAM)) / 4;
            }
        }
        return crests;
    }

    @Override
    FoamThreshold foamThreshold(WaveBreaking breaking) {
        // The crests have the weight once already. Foam takes its square, because the squares of two keys' weights add
        // up to 1.
        return isFlat() ? FoamThreshold.NONE : new FoamThreshold(weight, 0, 1);
    }

    @Override
    Slopes slopes() {
        float[] texels = displacement();
        float perMetre = (float) (size / (2 * band().tileSize()));
        float compressionScale = choppiness() > 0 ? (float) (-perMetre / choppiness()) : 0;
        for (int z = 0; z < size; z++) {
            for (int x = 0; x < size; x++) {
                slopes.alongX()[z][x] = perMetre * stepAlongX(texels, x, z, 1);
                slopes.alongZ()[z][x] = perMetre * stepAlongZ(texels, x, z, 1);
                slopes.compression()[z][x] = compressionScale * stretchAlongWaves(texels, x, z);
            }
        }
        return slopes;
    }

    /** As in the live sea, this counts only what the choppiness does along the waves' direction, and not the crests' lean. */
    private float stretchAlongWaves(float[] texels, int x, int z) {
        return directionX * stepAlongWaves(texels, x, z, 0)
                + directionZ * stepAlongWaves(texels, x, z, 2)
                - (float) shape.lean() * stepAlongWaves(texels, x, z, 1);
    }

    private float stepAlongWaves(float[] texels, int x, int z, int channel) {
        return directionX * stepAlongX(texels, x, z, channel) + directionZ * stepAlongZ(texels, x, z, channel);
    }

    @Override
    void addDisplacement(double x, double z, double gain, Vector3d sum) {
        bakedFrames.addDisplacement(before, x, z, gain * weight * (1 - blend), sum);
        bakedFrames.addDisplacement(after, x, z, gain * weight * blend, sum);
    }

    private float stepAlongX(float[] texels, int x, int z, int channel) {
        return pair(texels, x, z, 0, 1, channel) - pair(texels, x - 1, z, 0, 1, channel);
    }

    private float stepAlongZ(float[] texels, int x, int z, int channel) {
        return pair(texels, x, z, 1, 0, channel) - pair(texels, x, z - 1, 1, 0, channel);
    }

    /** Returns the sum of a texel and the one at an offset before it. */
    private float pair(float[] texels, int x, int z, int backX, int backZ, int channel) {
        int mask = size - 1;
        return texels[4 * ((z & mask) * size + (x & mask)) + channel]
                + texels[4 * (((z - backZ) & mask) * size + ((x - backX) & mask)) + channel];
    }
}

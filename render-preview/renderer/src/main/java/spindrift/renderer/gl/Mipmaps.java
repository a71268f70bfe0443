package spindrift.renderer.gl;

/** Uploads a square texture with its smaller levels. A software driver takes many times as long to make them itself. */
final class Mipmaps {
    private static final int EVERY_OTHER_BYTE = 0x00ff00ff;

    private int[] scratch = {};
    private float[] floatScratch = {};

    /** Sends one level to the GPU. The array may be longer than the level. */
    interface LevelUploader<A> {
        void upload(int level, int size, A texels);
    }

    void upload(int[] texels, int size, LevelUploader<int[]> uploader) {
        uploader.upload(0, size, texels);
        if (scratch.length < texels.length / 4) {
            scratch = new int[texels.length / 4];
        }
        int[] larger = texels;
        for (int level = 1, half = size / 2; half >= 1; level++, half /= 2) {
            halve(larger, half);
            uploader.upload(level, half, scratch);
            larger = scratch;
        }
    }

    /** Takes four floats for each texel. */
    void upload(float[] texels, int size, LevelUploader<float[]> uploader) {
        uploader.upload(0, size, texels);
        if (floatScratch.length < texels.length / 4) {
            floatScratch = new float[texels.length / 4];
        }
        float[] larger = texels;
        for (int level = 1, half = size / 2; half >= 1; level++, half /= 2) {
            for (int y = 0; y < half; y++) {
                for (int i = 0; i < 4 * half; i++) {
                    int upper = 16 * y * half + 2 * i - (i & 3);
                    int lower = upper + 8 * half;
                    floatScratch[4 * y * half + i] =
                            (larger[upper] + larger[upper + 4] + larger[lower] + larger[lower + 4]) / 4;
                }
            }
            uploader.upload(level, half, floatScratch);
            larger = floatScratch;
        }
    }

    /** It may work in place, because it writes behind what it reads. */
    private void halve(int[] larger, int half) {
        for (int y = 0; y < half; y++) {
            for (int x = 0; x < half; x++) {
                int upper = 4 * y * half + 2 * x;
                int lower = upper + 2 * half;
                // Ties round up and down alternately, or every level would be a little brighter than the last.
                int rounding = ((x + y) & 1) == 0 ? 0x00010001 : 0x00020002;
                int even = rounding;
                int odd = rounding;
                for (int corner = 0; corner < 4; corner++) {
                    int texel = larger[(corner < 2 ? upper : lower) + (corner & 1)];
                    even += texel & EVERY_OTHER_BYTE;
                    odd += (texel >>> 8) & EVERY_OTHER_BYTE;
                }
                scratch[y * half + x] = ((even >>> 2) & EVERY_OTHER_BYTE) | (((odd >>> 2) & EVERY_OTHER_BYTE) << 8);
            }
        }
    }
}

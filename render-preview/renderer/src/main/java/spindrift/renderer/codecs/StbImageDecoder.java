package spindrift.renderer.codecs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.lwjgl.stb.STBImage;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.AssetFile;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.io.image.ImageFiles;
import spindrift.simulation.io.image.ImageLimits;

/** Reads a model's textures, with their alpha, through stb_image: PNG, JPEG, TGA and BMP. */
public final class StbImageDecoder {
    private static final ImageLimits LIMITS = new ImageLimits(2049, 3);

    private StbImageDecoder() {}

    public static ArgbImage read(String reference) throws AssetException {
        return AssetFile.decode(AssetFile.check(reference, ImageFiles.MAX_MEBIBYTES), StbImageDecoder::decode);
    }

    /** Takes a whole file in native memory. */
    public static ArgbImage decode(ByteBuffer bytes) throws AssetException {
        int[] width = {0};
        int[] height = {0};
        if (!STBImage.stbi_info_from_memory(bytes, width, height, new int[1])) {
            throw new AssetException("it is not a PNG, JPEG, TGA or BMP image");
        }
        int stride = LIMITS.stride(width[0], height[0]);
        ByteBuffer rgba = STBImage.stbi_load_from_memory(bytes, width, height, new int[1], 4);
        if (rgba == null) {
            throw new AssetException("the image is damaged or cut short");
        }
        try {
            rgba.order(ByteOrder.BIG_ENDIAN);
            ArgbImage picture = new ArgbImage(
                    ImageLimits.sampleCount(width[0], stride), ImageLimits.sampleCount(height[0], stride));
            Arrays.setAll(picture.pixels(), i -> {
                int x = stride * (i % picture.width());
                int y = stride * (i / picture.width());
                return Integer.rotateRight(rgba.getInt(4 * (y * width[0] + x)), 8);
            });
            return picture;
        } finally {
            STBImage.stbi_image_free(rgba);
        }
    }
}

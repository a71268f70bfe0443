package spindrift.preview.asset;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.lwjgl.stb.STBImage;

/** Reads a model's textures, with their alpha, through stb_image: PNG, JPEG, TGA and BMP. */
public final class ColorImage {
    private static final Intake INTAKE = new Intake(2049, 3);

    private ColorImage() {}

    public static Picture read(String reference) throws AssetException {
        return AssetFile.decode(AssetFile.check(reference, Images.LARGEST_MEBIBYTES), ColorImage::decode);
    }

    /** Takes a whole file in native memory. */
    public static Picture decode(ByteBuffer bytes) throws AssetException {
        int[] width = {0};
        int[] height = {0};
        if (!STBImage.stbi_info_from_memory(bytes, width, height, new int[1])) {
            throw new AssetException("it is not a PNG, JPEG, TGA or BMP image");
        }
        int stride = INTAKE.stride(width[0], height[0]);
        ByteBuffer rgba = STBImage.stbi_load_from_memory(bytes, width, height, new int[1], 4);
        if (rgba == null) {
            throw new AssetException("the image is damaged or cut short");
        }
        try {
            rgba.order(ByteOrder.BIG_ENDIAN);
            Picture picture = new Picture(Intake.kept(width[0], stride), Intake.kept(height[0], stride));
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

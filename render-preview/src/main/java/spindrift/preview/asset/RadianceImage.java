package spindrift.preview.asset;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBImage;

/** Reads Radiance {@code .hdr} files, through stb_image. */
final class RadianceImage {
    private static final int RGB = 3;

    private RadianceImage() {}

    static Bitmap read(ByteBuffer bytes, Intake intake) throws AssetException {
        int[] width = {0};
        int[] height = {0};
        if (!STBImage.stbi_info_from_memory(bytes, width, height, new int[1])) {
            throw new AssetException("its header is not that of an RGBE image with its top row first");
        }
        int stride = intake.stride(width[0], height[0]);
        FloatBuffer pixels = STBImage.stbi_loadf_from_memory(bytes, width, height, new int[1], RGB);
        if (pixels == null) {
            throw new AssetException("the image is damaged or cut short (" + STBImage.stbi_failure_reason() + ")");
        }
        try {
            List<Plane> channels = IntStream.range(0, intake.channels())
                    .mapToObj(channel -> Plane.of(
                            Intake.kept(width[0], stride),
                            Intake.kept(height[0], stride),
                            (x, y) -> pixels.get((y * width[0] + x) * stride * RGB + channel)))
                    .toList();
            return new Bitmap(channels, width[0], height[0], 0);
        } finally {
            STBImage.stbi_image_free(pixels);
        }
    }
}

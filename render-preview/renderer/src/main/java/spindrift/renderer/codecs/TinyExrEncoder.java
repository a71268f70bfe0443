package spindrift.renderer.codecs;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libc.LibCStdlib;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.TinyEXR;

/** Writes OpenEXR files through TinyEXR. */
public final class TinyExrEncoder {
    /** A file lists its channels by name. */
    private static final List<String> CHANNELS = List.of("A", "B", "G", "R");

    private TinyExrEncoder() {}

    /** Takes the bits of four half floats for each pixel, and compresses them with no loss. */
    public static byte[] rgba(short[] halves, int width, int height) throws IOException {
        int pixels = width * height;
        ShortBuffer planes = MemoryUtil.memAllocShort(halves.length);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer starts = stack.mallocPointer(CHANNELS.size());
            for (int plane = 0; plane < CHANNELS.size(); plane++) {
                starts.put(plane, MemoryUtil.memAddress(planes, plane * pixels));
                for (int pixel = 0; pixel < pixels; pixel++) {
                    planes.put(plane * pixels + pixel, halves[4 * pixel + 3 - plane]);
                }
            }
            EXRImage image = EXRImage.calloc(stack)
                    .images(starts)
                    .num_channels(CHANNELS.size())
                    .width(width)
                    .height(height);
            return save(image, header(stack), stack);
        } finally {
            MemoryUtil.memFree(planes);
        }
    }

    private static EXRHeader header(MemoryStack stack) {
        EXRChannelInfo.Buffer channels = EXRChannelInfo.calloc(CHANNELS.size(), stack);
        IntBuffer types = stack.mallocInt(CHANNELS.size());
        for (int i = 0; i < CHANNELS.size(); i++) {
            channels.get(i).name(stack.ASCII(CHANNELS.get(i)));
            types.put(i, TinyEXR.TINYEXR_PIXELTYPE_HALF);
        }
        return EXRHeader.calloc(stack)
                .num_channels(CHANNELS.size())
                .channels(channels)
                .pixel_types(types)
                .requested_pixel_types(types)
                .compression_type(TinyEXR.TINYEXR_COMPRESSIONTYPE_ZIP);
    }

    private static byte[] save(EXRImage image, EXRHeader header, MemoryStack stack) throws IOException {
        PointerBuffer memory = stack.callocPointer(1);
        PointerBuffer error = stack.callocPointer(1);
        byte[] bytes = new byte[(int) TinyEXR.SaveEXRImageToMemory(image, header, memory, error)];
        if (bytes.length == 0) {
            throw new IOException("an EXR could not be made: " + MemoryUtil.memUTF8Safe(error.get(0)));
        }
        memory.getByteBuffer(0, bytes.length).get(bytes);
        LibCStdlib.nfree(memory.get(0));
        return bytes;
    }
}

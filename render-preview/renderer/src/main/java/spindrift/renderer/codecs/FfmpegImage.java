package spindrift.renderer.codecs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avutil.AVComponentDescriptor;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVPixFmtDescriptor;
import org.bytedeco.ffmpeg.global.avutil;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.FloatImage;
import spindrift.simulation.io.image.ImageLimits;
import spindrift.simulation.io.image.SampleFormat;
import spindrift.simulation.math.FloatGrid;

/** Decodes an image of half or full floats with FFmpeg. */
final class FfmpegImage {
    private FfmpegImage() {}

    /** {@code format} is the name of FFmpeg's demuxer. The caller has checked the size in the file's header. */
    static FloatImage read(Path file, String format, ImageLimits limits, boolean bottomUp, String refusal)
            throws AssetException {
        String options = "max_pixels=" + 2L * ImageLimits.MAX_SIDE * ImageLimits.MAX_SIDE + ":err_detect=explode";
        try (FfmpegInput input = FfmpegInput.open(file, avutil.AVMEDIA_TYPE_VIDEO, format, options, refusal)) {
            AVFrame frame = input.next().orElseThrow(() -> new AssetException(refusal));
            AVPixFmtDescriptor pixel = avutil.av_pix_fmt_desc_get(frame.format());
            if ((pixel.flags() & avutil.AV_PIX_FMT_FLAG_FLOAT) == 0) {
                throw new AssetException("it holds whole numbers. Export it with half or full floats");
            }
            int stride = limits.stride(frame.width(), frame.height());
            int present = pixel.nb_components() < 3 ? 1 : pixel.nb_components();
            List<FloatGrid> channels = IntStream.range(0, Math.min(limits.channels(), present))
                    .mapToObj(channel -> channel(frame, pixel.comp(channel), stride, bottomUp))
                    .toList();
            return new FloatImage(channels, frame.width(), frame.height(), SampleFormat.FLOAT);
        }
    }

    private static FloatGrid channel(AVFrame frame, AVComponentDescriptor component, int stride, boolean bottomUp) {
        int height = frame.height();
        int rowBytes = frame.linesize(component.plane());
        int step = component.step();
        int offset = component.offset();
        boolean half = component.depth() == 16;
        ByteBuffer plane = frame.data(component.plane())
                .capacity((long) rowBytes * height)
                .asByteBuffer()
                .order(ByteOrder.nativeOrder());
        return FloatGrid.of(
                ImageLimits.sampleCount(frame.width(), stride), ImageLimits.sampleCount(height, stride), (x, y) -> {
                    int row = bottomUp ? height - 1 - y * stride : y * stride;
                    int at = row * rowBytes + x * stride * step + offset;
                    return half ? fromHalf(plane.getShort(at)) : plane.getFloat(at);
                });
    }

    /** Moves the bits to their places in a float, and corrects the exponent's bias. Infinity becomes 65536. */
    private static float fromHalf(short bits) {
        return Math.copySign(Float.intBitsToFloat((bits & 0x7fff) << 13) * 0x1p112f, bits);
    }
}

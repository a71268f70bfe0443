package spindrift.simulation.io.image;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.math.FloatGrid;

/** Reads the headerless heightmaps of Unity, Unreal and the terrain tools. */
final class RawHeightmapReader {
    private static final double WHITE = SampleFormat.unsigned(16).white();

    private RawHeightmapReader() {}

    static FloatImage read(ByteBuffer bytes, int givenWidth, ImageLimits limits) throws AssetException {
        int width = givenWidth > 0 ? givenWidth : (int) Math.max(1, Math.round(Math.sqrt(bytes.remaining() / 2.0)));
        int height = givenWidth > 0 ? bytes.remaining() / 2 / width : width;
        if (2L * width * height != bytes.remaining()) {
            String shape = givenWidth > 0 ? "whole rows of " + width : "a square of";
            throw new AssetException("its " + bytes.remaining() + " bytes are not " + shape
                    + " 16-bit samples. Export it with 16 bits, and set the RAW width if it is not square");
        }
        int stride = limits.stride(width, height);
        ShortBuffer samples = bytes.asShortBuffer();
        FloatGrid grey = FloatGrid.of(
                ImageLimits.sampleCount(width, stride),
                ImageLimits.sampleCount(height, stride),
                (x, y) -> Short.toUnsignedInt(samples.get((y * width + x) * stride)) / WHITE);
        return new FloatImage(List.of(grey), width, height, SampleFormat.unsigned(16));
    }
}

package spindrift.renderer.codecs;

import com.twelvemonkeys.imageio.metadata.Directory;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.FileDirectoryEntry;
import mil.nga.tiff.util.TiffConstants;
import spindrift.presets.form.NumberText;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.SampleFormat;

/** The tags of a TIFF's first image that decide how it is read. */
record TiffTags(Directory directory) {
    private static final int GDAL_NODATA = 42113;
    private static final int MAX_CHANNELS = 1024;

    static TiffTags read(Path file) throws AssetException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            return new TiffTags(new TIFFReader().read(in));
        } catch (IOException | RuntimeException e) {
            throw new AssetException("the TIFF's header is damaged or cut short", e);
        }
    }

    long width() {
        return number(TIFF.TAG_IMAGE_WIDTH, 0);
    }

    long height() {
        return number(TIFF.TAG_IMAGE_HEIGHT, 0);
    }

    int compression() {
        return (int) number(TIFF.TAG_COMPRESSION, 1);
    }

    int predictor() {
        return (int) number(TIFF.TAG_PREDICTOR, 1);
    }

    SampleFormat sampleFormat() {
        SampleFormat.Kind kind =
                switch ((int) number(TIFF.TAG_SAMPLE_FORMAT, 1)) {
                    case 2 -> SampleFormat.Kind.SIGNED;
                    case 3 -> SampleFormat.Kind.FLOAT;
                    default -> SampleFormat.Kind.UNSIGNED;
                };
        return new SampleFormat(kind, (int) number(TIFF.TAG_BITS_PER_SAMPLE, 1));
    }

    /** Returns the value that GIS tools store where they have no sample. */
    Optional<Double> noData() {
        return Optional.ofNullable(directory.getEntryById(GDAL_NODATA))
                .flatMap(entry -> NumberText.parse(entry.getValueAsString()));
    }

    /** Returns the layout of the samples for the NGA's reader, whose own parser does not know BigTIFF. */
    SortedSet<FileDirectoryEntry> layout() {
        FileDirectory layout = new FileDirectory();
        int channels = (int) Math.min(MAX_CHANNELS, number(TIFF.TAG_SAMPLES_PER_PIXEL, 1));
        layout.setImageWidthAsLong(width());
        layout.setImageHeightAsLong(height());
        layout.setSamplesPerPixel(channels);
        layout.setBitsPerSample(Collections.nCopies(channels, sampleFormat().bits()));
        layout.setSampleFormat(Collections.nCopies(channels, TiffConstants.SAMPLE_FORMAT_FLOAT));
        layout.setCompression(compression());
        layout.setPredictor(predictor());
        layout.setPlanarConfiguration((int) number(TIFF.TAG_PLANAR_CONFIGURATION, 1));
        if (numbers(TIFF.TAG_TILE_OFFSETS).isEmpty()) {
            layout.setRowsPerStripAsLong(Math.min(height(), number(TIFF.TAG_ROWS_PER_STRIP, height())));
            layout.setStripOffsetsAsLongs(numbers(TIFF.TAG_STRIP_OFFSETS));
            layout.setStripByteCountsAsLongs(numbers(TIFF.TAG_STRIP_BYTE_COUNTS));
        } else {
            layout.setTileWidthAsLong(number(TIFF.TAG_TILE_WIDTH, 0));
            layout.setTileHeightAsLong(number(TIFF.TAG_TILE_HEIGTH, 0));
            layout.setTileOffsets(numbers(TIFF.TAG_TILE_OFFSETS));
            layout.setTileByteCountsAsLongs(numbers(TIFF.TAG_TILE_BYTE_COUNTS));
        }
        return new TreeSet<>(layout.getEntries());
    }

    /** Of a tag that has a value for each channel, it returns the first. */
    private long number(int tag, long absent) {
        return numbers(tag).stream().findFirst().orElse(absent);
    }

    private List<Long> numbers(int tag) {
        return Stream.ofNullable(directory.getEntryById(tag))
                .flatMap(entry -> Stream.ofNullable(entry.getValue()))
                .flatMap(value -> value.getClass().isArray()
                        ? IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i))
                        : Stream.of(value))
                .filter(Number.class::isInstance)
                .map(value ->
                        value instanceof Short unsigned ? Short.toUnsignedLong(unsigned) : ((Number) value).longValue())
                .toList();
    }
}

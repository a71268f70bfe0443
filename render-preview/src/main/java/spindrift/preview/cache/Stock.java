package spindrift.preview.cache;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.presets.disk.WholeFile;

/**
 * Keeps the built-in textures and sounds on disk, since they take seconds to generate. The launcher names a folder that
 * belongs to one build; with none, or one that cannot be used, they are generated every time.
 */
public final class Stock {
    private static final Optional<Path> FOLDER =
            Optional.ofNullable(System.getProperty("spindrift.stock")).map(Path::of);

    private Stock() {}

    public static int[] ints(String name, Supplier<int[]> maker) {
        IntBuffer kept = bytes(name, () -> {
                    int[] made = maker.get();
                    ByteBuffer bytes = buffer(made.length);
                    bytes.asIntBuffer().put(made);
                    return bytes;
                })
                .asIntBuffer();
        int[] ints = new int[kept.remaining()];
        kept.get(ints);
        return ints;
    }

    /** So many arrays, all of one length. */
    public static List<float[]> floats(String name, int count, Supplier<List<float[]>> maker) {
        FloatBuffer kept = bytes(name, () -> {
                    List<float[]> made = maker.get();
                    ByteBuffer bytes = buffer(count * made.get(0).length);
                    made.forEach(bytes.asFloatBuffer()::put);
                    return bytes;
                })
                .asFloatBuffer();
        List<float[]> arrays = Stream.generate(() -> new float[kept.capacity() / count])
                .limit(count)
                .toList();
        arrays.forEach(kept::get);
        return arrays;
    }

    private static ByteBuffer buffer(int numbers) {
        return ByteBuffer.allocate(4 * numbers).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer bytes(String name, Supplier<ByteBuffer> maker) {
        if (FOLDER.isEmpty()) {
            return maker.get();
        }
        Path file = FOLDER.get().resolve(name);
        try {
            return ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException absent) {
            ByteBuffer made = maker.get();
            byte[] copy = new byte[made.capacity()];
            made.get(0, copy);
            keep(file, copy);
            return made;
        }
    }

    private static void keep(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            WholeFile.write(file, bytes);
        } catch (IOException readOnly) {
            // It is generated again next time.
        }
    }
}

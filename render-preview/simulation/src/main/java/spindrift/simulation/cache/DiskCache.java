package spindrift.simulation.cache;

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
import spindrift.presets.io.AtomicFile;

/**
 * Keeps the built-in textures and sounds on disk, since they take seconds to generate. The launcher names a folder that
 * belongs to one build; with none, or one that cannot be used, they are generated every time.
 */
public final class DiskCache {
    private static final Optional<Path> FOLDER =
            Optional.ofNullable(System.getProperty("spindrift.cache")).map(Path::of);

    private DiskCache() {}

    public static int[] ints(String name, Supplier<int[]> generator) {
        IntBuffer stored = bytes(name, () -> {
                    int[] generated = generator.get();
                    ByteBuffer bytes = buffer(generated.length);
                    bytes.asIntBuffer().put(generated);
                    return bytes;
                })
                .asIntBuffer();
        int[] ints = new int[stored.remaining()];
        stored.get(ints);
        return ints;
    }

    /** Returns {@code count} arrays, all of one length. */
    public static List<float[]> floats(String name, int count, Supplier<List<float[]>> generator) {
        FloatBuffer stored = bytes(name, () -> {
                    List<float[]> generated = generator.get();
                    ByteBuffer bytes = buffer(count * generated.get(0).length);
                    generated.forEach(bytes.asFloatBuffer()::put);
                    return bytes;
                })
                .asFloatBuffer();
        List<float[]> arrays = Stream.generate(() -> new float[stored.capacity() / count])
                .limit(count)
                .toList();
        arrays.forEach(stored::get);
        return arrays;
    }

    private static ByteBuffer buffer(int numbers) {
        return ByteBuffer.allocate(4 * numbers).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the whole capacity of the generated buffer, in little-endian order. */
    public static ByteBuffer bytes(String name, Supplier<ByteBuffer> generator) {
        if (FOLDER.isEmpty()) {
            return generator.get();
        }
        Path file = FOLDER.get().resolve(name);
        try {
            return ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException absent) {
            ByteBuffer generated = generator.get();
            byte[] copy = new byte[generated.capacity()];
            generated.get(0, copy);
            store(file, copy);
            return generated;
        }
    }

    private static void store(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            AtomicFile.write(file, bytes);
        } catch (IOException readOnly) {
            // It is generated again next time.
        }
    }
}

package spindrift.pipeline.bake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import spindrift.presets.io.Folders;

/**
 * A hidden folder that collects a bake's files, so that they can all be moved into place together. Until {@link
 * #finish} succeeds, closing it or exiting the program leaves the output folder unchanged. It is thread-safe.
 */
final class StagingFolder implements AutoCloseable {
    private final Path folder;
    private final boolean createdFolder;
    private final Path hidden;
    private final Set<String> added = new LinkedHashSet<>();
    private final Thread onExit = new Thread(this::discard);
    private boolean discarded;

    private record Move(Path from, Path to) {}

    StagingFolder(Path folder) throws IOException {
        this.folder = folder;
        createdFolder = !Files.exists(folder);
        hidden = Files.createDirectories(folder.resolve(".spindrift-" + UUID.randomUUID()));
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    synchronized void add(String name, byte[] content) throws IOException {
        if (discarded) {
            throw new IOException("the bake was stopped");
        }
        Files.createDirectories(staged(name).resolveSibling(""));
        Files.write(staged(name), content);
        added.add(name);
    }

    /**
     * Moves all files into the output folder in the order in which they were added, or none of them.
     *
     * @param replaceable the existing files that may be replaced
     * @param stale the replaceable files to delete
     */
    synchronized void finish(Set<String> replaceable, Set<String> stale) throws IOException {
        List<Move> moves = new ArrayList<>();
        for (String name : stale) {
            if (Files.isRegularFile(folder.resolve(name))) {
                moves.add(new Move(folder.resolve(name), replaced(name)));
            }
        }
        for (String name : added) {
            Path target = folder.resolve(name);
            boolean exists = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
            // Another frame range of the same bake may have written this file already.
            if (Files.isRegularFile(target) && Files.mismatch(target, staged(name)) < 0) {
                continue;
            }
            if (exists && !(replaceable.contains(name) && Files.isRegularFile(target))) {
                throw new IOException(
                        name + " already exists, and is not from a bake. Move it, or choose another folder");
            }
            if (exists && !Files.isWritable(target)) {
                throw new IOException(name + " is read-only. Check it out, or choose another folder");
            }
            if (exists) {
                moves.add(new Move(target, replaced(name)));
            }
            moves.add(new Move(staged(name), target));
        }
        moveAllOrRollBack(moves);
        stale.forEach(name -> deleteEmptyParents(folder.resolve(name)));
    }

    private static void moveAllOrRollBack(List<Move> moves) throws IOException {
        Deque<Move> completed = new ArrayDeque<>();
        try {
            for (Move move : moves) {
                Files.createDirectories(move.to.resolveSibling(""));
                Files.move(move.from, move.to, StandardCopyOption.REPLACE_EXISTING);
                completed.push(move);
            }
        } catch (IOException e) {
            for (Move move : completed) {
                Files.move(move.to, move.from);
            }
            throw e;
        }
    }

    /** Removes the folders that a deleted file leaves empty. */
    private void deleteEmptyParents(Path file) {
        Path parent = file.getParent();
        if (parent != null
                && !parent.equals(folder)
                && !Files.isSymbolicLink(parent)
                && parent.toFile().delete()) {
            deleteEmptyParents(parent);
        }
    }

    private Path staged(String name) {
        return hidden.resolve("new").resolve(name);
    }

    private Path replaced(String name) {
        return hidden.resolve("old").resolve(name);
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook is already running, and has nothing left to delete.
        }
    }

    private synchronized void discard() {
        discarded = true;
        Folders.delete(hidden);
        if (createdFolder) {
            // This fails, as it should, unless the folder is empty.
            folder.toFile().delete();
        }
    }
}

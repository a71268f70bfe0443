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
 * A hidden folder in which a bake's files gather, and from which they take their places together. Unless they have,
 * closing it or ending the program leaves all as it was. Several threads may add to it.
 */
final class StagingFolder implements AutoCloseable {
    private final Path folder;
    private final boolean madeFolder;
    private final Path hidden;
    private final Set<String> added = new LinkedHashSet<>();
    private final Thread onExit = new Thread(this::discard);
    private boolean discarded;

    private record Move(Path from, Path to) {}

    StagingFolder(Path folder) throws IOException {
        this.folder = folder;
        madeFolder = !Files.exists(folder);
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
     * Moves the files in, in the order in which they came, or none of them.
     *
     * @param ours the files in the folder that may be replaced
     * @param stale those of them to delete
     */
    synchronized void finish(Set<String> ours, Set<String> stale) throws IOException {
        List<Move> moves = new ArrayList<>();
        for (String name : stale) {
            if (Files.isRegularFile(folder.resolve(name))) {
                moves.add(new Move(folder.resolve(name), replaced(name)));
            }
        }
        for (String name : added) {
            Path target = folder.resolve(name);
            boolean taken = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
            // Another part of the same bake may have got there first.
            if (Files.isRegularFile(target) && Files.mismatch(target, staged(name)) < 0) {
                continue;
            }
            if (taken && !(ours.contains(name) && Files.isRegularFile(target))) {
                throw new IOException(
                        name + " is there already, and is not from a bake. Move it, or choose another folder");
            }
            if (taken && !Files.isWritable(target)) {
                throw new IOException(name + " is read-only. Check it out, or choose another folder");
            }
            if (taken) {
                moves.add(new Move(target, replaced(name)));
            }
            moves.add(new Move(staged(name), target));
        }
        makeAll(moves);
        stale.forEach(name -> prune(folder.resolve(name)));
    }

    private static void makeAll(List<Move> moves) throws IOException {
        Deque<Move> made = new ArrayDeque<>();
        try {
            for (Move move : moves) {
                Files.createDirectories(move.to.resolveSibling(""));
                Files.move(move.from, move.to, StandardCopyOption.REPLACE_EXISTING);
                made.push(move);
            }
        } catch (IOException e) {
            for (Move move : made) {
                Files.move(move.to, move.from);
            }
            throw e;
        }
    }

    /** Removes the folders that a deleted file leaves empty. */
    private void prune(Path file) {
        Path parent = file.getParent();
        if (parent != null
                && !parent.equals(folder)
                && !Files.isSymbolicLink(parent)
                && parent.toFile().delete()) {
            prune(parent);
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
            // The hook is running, and finds nothing left to do.
        }
    }

    private synchronized void discard() {
        discarded = true;
        Folders.delete(hidden);
        if (madeFolder) {
            // This fails, as it should, unless the folder is empty.
            folder.toFile().delete();
        }
    }
}

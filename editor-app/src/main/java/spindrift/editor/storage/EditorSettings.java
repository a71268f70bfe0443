package spindrift.editor.storage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import spindrift.presets.io.AtomicFile;
import spindrift.presets.io.FileErrors;
import spindrift.simulation.threads.Threads;

/** The settings that the editor stores between runs. They hold no user work, so an unreadable file counts as empty. */
public final class EditorSettings {
    private static final int MAX_RECENT = 10;

    private final Path file;
    private final Executor fileThread;
    private final boolean wereEmpty;
    private final Properties properties = new Properties();
    private final ObservableList<Path> recent = FXCollections.observableArrayList();

    /** Reads the file now. Later writes run on {@code fileThread}. */
    public EditorSettings(Path file, Executor fileThread) {
        this.file = file;
        this.fileThread = fileThread;
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
            list("recent").forEach(path -> recent.add(Path.of(path)));
        } catch (IOException | IllegalArgumentException unreadable) {
            properties.clear();
        }
        wereEmpty = properties.isEmpty();
    }

    /** Returns whether no earlier run had stored anything. */
    public boolean wereEmpty() {
        return wereEmpty;
    }

    /** Returns the recent files, newest first. */
    public ObservableList<Path> recentFiles() {
        return recent;
    }

    void addRecent(Path preset) {
        Path absolute = preset.toAbsolutePath().normalize();
        recent.setAll(Stream.concat(Stream.of(absolute), recent.stream())
                .distinct()
                .limit(MAX_RECENT)
                .toList());
        putList("recent", recent.stream().map(Path::toString).toList());
    }

    public double number(String name, double fallback) {
        try {
            double value = Double.parseDouble(properties.getProperty(name, ""));
            return Double.isFinite(value) ? value : fallback;
        } catch (NumberFormatException absent) {
            return fallback;
        }
    }

    /** Returns an empty string if the setting is absent. */
    public String text(String name) {
        return properties.getProperty(name, "");
    }

    public boolean flag(String name, boolean fallback) {
        return Boolean.parseBoolean(properties.getProperty(name, String.valueOf(fallback)));
    }

    /** Returns the folder of the settings file, which also holds autosaves and thumbnails. */
    public Path folder() {
        return file.toAbsolutePath().resolveSibling("");
    }

    public List<String> list(String name) {
        return IntStream.iterate(0, i -> properties.containsKey(name + "." + i), i -> i + 1)
                .mapToObj(i -> properties.getProperty(name + "." + i))
                .toList();
    }

    public void putList(String name, List<String> values) {
        IntStream.range(0, list(name).size()).forEach(i -> properties.remove(name + "." + i));
        IntStream.range(0, values.size()).forEach(i -> put(name + "." + i, values.get(i)));
        save();
    }

    public void put(String name, Object value) {
        properties.setProperty(name, value.toString());
    }

    public void save() {
        fileThread.execute(() -> {
            try {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                properties.store(bytes, "Spindrift's window and recent files");
                Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
                AtomicFile.write(file, bytes.toByteArray());
            } catch (IOException e) {
                Threads.report(new IOException(file + ": settings not saved: " + FileErrors.explain(e), e));
            }
        });
    }
}

package spindrift.editor.library;

import java.io.File;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import spindrift.editor.background.DebouncedTask;
import spindrift.editor.control.Widgets;
import spindrift.editor.storage.ParentActions;
import spindrift.pipeline.pictures.PictureRequest;
import spindrift.presets.Preset;
import spindrift.presets.file.Library;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.file.PresetFolder;
import spindrift.presets.file.PresetJson;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.io.AtomicFile;
import spindrift.preview.Quality;
import spindrift.renderer.Renderer;
import spindrift.renderer.assets.SceneAssetLoader;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.codecs.StbImageDecoder;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.gl.NoGlException;
import spindrift.simulation.io.AssetException;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.threads.Threads;

/** Lists the library's presets, and renders the thumbnails that are not in the cache. */
record LibraryScanner(Optional<Path> folder, Path cache) implements DebouncedTask.Job<List<LibraryEntry>> {
    static final int WIDTH = 256;
    static final int HEIGHT = 144;

    private static final int MAX_FILES = 500;

    @Override
    public void run(Consumer<List<LibraryEntry>> publish) throws NoGlException, InterruptedException {
        List<LibraryEntry> entries = entries();
        publish.accept(List.copyOf(entries));
        if (entries.stream().allMatch(entry -> entry.thumbnail().isPresent())) {
            return;
        }
        SceneAssetLoader loader = new SceneAssetLoader();
        try (Renderer renderer = Renderer.open()) {
            for (LibraryEntry entry : List.copyOf(entries)) {
                Threads.throwIfInterrupted();
                if (entry.thumbnail().isPresent()) {
                    continue;
                }
                // One failing preset must not stop the other thumbnails.
                try {
                    ArgbImage picture = renderThumbnail(entry.preset(), loader, renderer);
                    entries.set(entries.indexOf(entry), entry.withThumbnail(Widgets.image(picture)));
                    publish.accept(List.copyOf(entries));
                    writeToCache(entry.preset(), picture);
                } catch (ClosedByInterruptException superseded) {
                    return;
                } catch (IOException | RuntimeException e) {
                    Threads.report(e);
                }
            }
        }
    }

    /** Returns the user's presets and then the built-in ones, with the thumbnails that need no rendering. */
    List<LibraryEntry> entries() {
        List<LibraryEntry> entries = new ArrayList<>();
        for (String source :
                Stream.concat(userFiles().stream(), Library.names().stream()).toList()) {
            Threads.runReportingErrors(() -> readEntry(source).ifPresent(entries::add));
        }
        return entries;
    }

    private static ArgbImage renderThumbnail(Preset preset, SceneAssetLoader loader, Renderer renderer) {
        SceneAssets assets = loader.load(SceneAssets.Request.of(preset));
        FrameSettings settings = FrameSettings.plain(CameraMode.ORBIT.camera(), WIDTH, HEIGHT);
        return new PictureRequest(preset.withoutStorm(), assets, Quality.DRAFT, 0, settings).still(renderer);
    }

    /** Returns the presets in the user's folder and its subfolders. Those of the folder itself come first. */
    private List<String> userFiles() {
        try {
            List<Path> files =
                    folder.isPresent() ? PresetFolder.presetsAt(folder.get().toString()) : List.of();
            return files.stream()
                    .sorted(Comparator.comparing(Path::getNameCount))
                    .limit(MAX_FILES)
                    .map(ParentActions::referenceTo)
                    .toList();
        } catch (PresetException noPresets) {
            return List.of();
        }
    }

    /** Returns the heading for a preset: its folder's path, from the user's folder or among the built-in presets. */
    private String folderOf(String reference) {
        if (PresetReferenceType.isLibraryName(reference)) {
            return ("Built in/" + reference).replaceFirst("/[^/]*$", "");
        }
        Path root = folder.orElseThrow().toAbsolutePath().normalize();
        Path inside = Path.of(Objects.toString(root.getFileName(), "")).resolve(root.relativize(Path.of(reference)));
        return Objects.toString(inside.getParent(), "").replace(File.separatorChar, '/');
    }

    /** Returns empty for a file that is not a preset, because a game's folder holds other JSON files too. */
    private Optional<LibraryEntry> readEntry(String source) {
        try {
            Preset preset = PresetFiles.openReference(source).preset();
            Optional<Image> thumbnail =
                    PresetReferenceType.isLibraryName(source) ? builtInThumbnail(source) : cachedThumbnail(preset);
            return Optional.of(new LibraryEntry(source, folderOf(source), preset, thumbnail));
        } catch (PresetException notAPreset) {
            return Optional.empty();
        }
    }

    /** Returns a built-in preset's thumbnail. Rendering these would take a minute at the first start. */
    private static Optional<Image> builtInThumbnail(String name) {
        return Optional.ofNullable(LibraryScanner.class.getResource(name + ".jpg"))
                .map(url -> new Image(url.toExternalForm()));
    }

    private Optional<Image> cachedThumbnail(Preset preset) {
        try {
            return Optional.of(
                    Widgets.image(StbImageDecoder.read(cacheFile(preset).toString())));
        } catch (AssetException absent) {
            return Optional.empty();
        }
    }

    private void writeToCache(Preset preset, ArgbImage picture) throws IOException {
        Files.createDirectories(cache);
        AtomicFile.write(cacheFile(preset), picture.toPng());
    }

    private Path cacheFile(Preset preset) {
        return cache.resolve(
                UUID.nameUUIDFromBytes(PresetJson.write(preset.withoutParent()).getBytes(StandardCharsets.UTF_8))
                        + ".png");
    }
}

package spindrift.editor.library;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import spindrift.editor.background.Pondering;
import spindrift.editor.control.Parts;
import spindrift.presets.Preset;
import spindrift.presets.disk.WholeFile;
import spindrift.presets.file.Library;
import spindrift.presets.file.Opened;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.file.PresetJson;
import spindrift.preview.Quality;
import spindrift.preview.Threads;
import spindrift.preview.asset.AssetException;
import spindrift.preview.asset.ColorImage;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.View;
import spindrift.preview.draw.Renderer;
import spindrift.preview.draw.Shot;
import spindrift.preview.export.Take;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.scenery.Scenery;
import spindrift.preview.scenery.SceneryMaker;

/** Lists the library, and draws the thumbnails that are not in the cache. */
record Catalogue(Optional<Path> folder, Path cache) implements Pondering.Job<List<Card>> {
    static final int WIDTH = 256;
    static final int HEIGHT = 144;

    private static final int MOST_FILES = 500;

    @Override
    public void run(Consumer<List<Card>> publish) throws IOException, NoGlException, InterruptedException {
        List<Card> cards = new ArrayList<>();
        for (String source :
                Stream.concat(ownFiles().stream(), Library.names().stream()).toList()) {
            card(source).ifPresent(cards::add);
        }
        publish.accept(List.copyOf(cards));
        if (cards.stream().allMatch(card -> card.thumbnail().isPresent())) {
            return;
        }
        SceneryMaker maker = new SceneryMaker();
        try (Renderer renderer = new Renderer()) {
            for (int i = 0; i < cards.size(); i++) {
                Card card = cards.get(i);
                Threads.giveUpIfInterrupted();
                if (card.thumbnail().isEmpty()) {
                    Shot shot = Shot.plain(View.ORBIT.camera(), WIDTH, HEIGHT);
                    Picture picture = new Take(
                                    card.preset().withoutStorm(),
                                    maker.make(Scenery.Order.of(card.preset())),
                                    Quality.DRAFT,
                                    0,
                                    shot)
                            .still(renderer);
                    cards.set(i, new Card(card.name(), card.preset(), card.file(), Optional.of(Parts.image(picture))));
                    publish.accept(List.copyOf(cards));
                    keep(card.preset(), picture);
                }
            }
        }
    }

    private List<String> ownFiles() {
        File[] files = folder.map(path -> path.toFile()
                        .listFiles((in, name) -> name.toLowerCase(Locale.ROOT).endsWith(".json")))
                .orElse(new File[0]);
        return Arrays.stream(files)
                .map(File::getAbsolutePath)
                .sorted()
                .limit(MOST_FILES)
                .toList();
    }

    /** A game's folder holds other JSON than presets, so what cannot be read is passed over. */
    private Optional<Card> card(String source) {
        try {
            Opened opened = Library.names().contains(source) ? Library.open(source) : PresetFiles.open(Path.of(source));
            return Optional.of(new Card(
                    opened.file().map(file -> file.getFileName().toString()).orElse(source),
                    opened.preset(),
                    opened.file(),
                    opened.file().isEmpty() ? shipped(source) : cached(opened.preset())));
        } catch (PresetException notAPreset) {
            return Optional.empty();
        }
    }

    /** Drawing these would take the first minute of the first start. */
    private static Optional<Image> shipped(String name) {
        return Optional.ofNullable(Catalogue.class.getResource(name + ".jpg"))
                .map(url -> new Image(url.toExternalForm()));
    }

    private Optional<Image> cached(Preset preset) {
        try {
            return Optional.of(Parts.image(ColorImage.read(fileOf(preset).toString())));
        } catch (AssetException absent) {
            return Optional.empty();
        }
    }

    private void keep(Preset preset, Picture picture) throws IOException {
        Files.createDirectories(cache);
        WholeFile.write(fileOf(preset), picture.toPng());
    }

    private Path fileOf(Preset preset) {
        return cache.resolve(
                UUID.nameUUIDFromBytes(PresetJson.write(preset).getBytes(StandardCharsets.UTF_8)) + ".png");
    }
}

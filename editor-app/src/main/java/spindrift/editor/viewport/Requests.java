package spindrift.editor.viewport;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import spindrift.editor.background.SceneryFeed;
import spindrift.editor.document.Causes;
import spindrift.presets.Preset;
import spindrift.preview.flipbook.Flipbook;
import spindrift.preview.live.LivePreview;
import spindrift.preview.live.Request;
import spindrift.preview.live.Rival;
import spindrift.preview.scenery.Scenery;

/** Asks the preview for a new picture whenever anything that shows in it has changed. */
final class Requests implements AutoCloseable {
    private final ObservableValue<Preset> preset;
    private final SceneryFeed scenery;
    private final SceneryFeed rivalScenery;
    private final ViewState view;
    private final Region picture;
    private final Stage stage;
    private final LivePreview preview;
    private boolean due;

    Requests(
            ObservableValue<Preset> preset,
            SceneryFeed scenery,
            ViewState view,
            Region picture,
            Stage stage,
            LivePreview preview) {
        this.preset = preset;
        this.scenery = scenery;
        this.view = view;
        this.picture = picture;
        this.stage = stage;
        this.preview = preview;
        rivalScenery = new SceneryFeed(
                view.compared().map(other -> other.map(Compared::preset).orElse(Preset.defaults())));
        Causes.of(preset, scenery.made(), rivalScenery.made()).onChange(this::postSoon);
        Causes.of(picture.layoutBoundsProperty(), stage.renderScaleXProperty(), stage.iconifiedProperty())
                .onChange(this::postSoon);
        view.allThatShows().onChange(this::postSoon);
    }

    /** One gesture may change both the preset and the camera, and no picture may show only one of the two. */
    private void postSoon() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                scenery.made().getValue().map(this::request).ifPresent(preview::post);
            });
        }
    }

    private Request request(Scenery made) {
        double scale = stage.isIconified() ? 0 : stage.getRenderScaleX();
        return new Request(
                view.shown(preset.getValue()),
                view.bakeIn(ShownBake.Part.ALL).map(made::playing).orElse(made),
                rival(made),
                view.camera().get(),
                view.display().get(),
                view.marks().get(),
                view.helm().get(),
                view.tier().get().quality(),
                view.playback().getValue(),
                view.statistics().get(),
                (int) Math.round(scale * picture.getWidth()),
                (int) Math.round(scale * picture.getHeight()));
    }

    private Optional<Rival> rival(Scenery own) {
        double wipe = view.wipe().get();
        Optional<Flipbook> bake = view.bakeIn(ShownBake.Part.LEFT);
        if (bake.isPresent()) {
            return Optional.of(new Rival(view.shown(preset.getValue()), own.playing(bake.get()), wipe));
        }
        Optional<Scenery> theirs = rivalScenery.made().getValue();
        return view.compared()
                .get()
                .flatMap(other -> theirs.map(made -> new Rival(view.shown(other.preset()), made, wipe)));
    }

    @Override
    public void close() {
        preview.close();
        rivalScenery.close();
    }
}

package spindrift.editor.viewport;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.document.ObservedValues;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.preview.ComparedPreset;
import spindrift.renderer.preview.FrameRequest;
import spindrift.renderer.preview.PreviewThread;

/** Asks the preview for a new picture whenever anything that shows in it has changed. */
final class FrameRequester implements AutoCloseable {
    private final ObservableValue<Preset> preset;
    private final LiveAssets assets;
    private final LiveAssets rivalScenery;
    private final ViewState view;
    private final Region picture;
    private final Stage stage;
    private final PreviewThread preview;
    private boolean due;

    FrameRequester(
            ObservableValue<Preset> preset,
            LiveAssets assets,
            ViewState view,
            Region picture,
            Stage stage,
            PreviewThread preview) {
        this.preset = preset;
        this.assets = assets;
        this.view = view;
        this.picture = picture;
        this.stage = stage;
        this.preview = preview;
        rivalScenery = new LiveAssets(
                view.compared().map(other -> other.map(ComparisonTarget::preset).orElse(Preset.defaults())));
        ObservedValues.of(preset, assets.made(), rivalScenery.made()).onChange(this::postSoon);
        ObservedValues.of(picture.layoutBoundsProperty(), stage.renderScaleXProperty(), stage.iconifiedProperty())
                .onChange(this::postSoon);
        view.allThatShows().onChange(this::postSoon);
    }

    /** One gesture may change both the preset and the camera, and no picture may show only one of the two. */
    private void postSoon() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                assets.made().getValue().map(this::request).ifPresent(preview::post);
            });
        }
    }

    private FrameRequest request(SceneAssets made) {
        double scale = stage.isIconified() ? 0 : stage.getRenderScaleX();
        return new FrameRequest(
                view.shown(preset.getValue()),
                view.bakeIn(ShownBake.Part.ALL).map(made::withBake).orElse(made),
                compared(made),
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

    private Optional<ComparedPreset> compared(SceneAssets own) {
        double wipe = view.wipe().get();
        Optional<LoadedBake> bake = view.bakeIn(ShownBake.Part.LEFT);
        if (bake.isPresent()) {
            return Optional.of(new ComparedPreset(view.shown(preset.getValue()), own.withBake(bake.get()), wipe));
        }
        Optional<SceneAssets> theirs = rivalScenery.made().getValue();
        return view.compared()
                .get()
                .flatMap(other -> theirs.map(made -> new ComparedPreset(view.shown(other.preset()), made, wipe)));
    }

    @Override
    public void close() {
        preview.close();
        rivalScenery.close();
    }
}

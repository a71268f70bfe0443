package spindrift.editor.viewport;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import spindrift.editor.background.LiveAssets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Inputs;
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
    private final DependencyTracker dependencies = DependencyTracker.onChange(this::postSoon);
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
        postSoon();
    }

    /** One gesture may change both the preset and the camera, and no picture may show only one of the two. */
    private void postSoon() {
        if (!due) {
            due = true;
            Platform.runLater(() -> {
                due = false;
                dependencies
                        .compute(in -> in.get(assets.made()).map(made -> request(made, in)))
                        .ifPresent(preview::post);
            });
        }
    }

    private FrameRequest request(SceneAssets made, Inputs in) {
        double scale = in.get(stage.iconifiedProperty())
                ? 0
                : in.get(stage.renderScaleXProperty()).doubleValue();
        Bounds size = in.get(picture.layoutBoundsProperty());
        return new FrameRequest(
                view.shown(in.get(preset), in),
                view.bakeIn(ShownBake.Part.ALL, in).map(made::withBake).orElse(made),
                compared(made, in),
                in.get(view.camera()),
                in.get(view.display()),
                in.get(view.marks()),
                in.get(view.helm()),
                in.get(view.tier()).quality(),
                in.get(view.playback()),
                in.get(view.statistics()),
                (int) Math.round(scale * size.getWidth()),
                (int) Math.round(scale * size.getHeight()));
    }

    private Optional<ComparedPreset> compared(SceneAssets own, Inputs in) {
        double wipe = in.get(view.wipe()).doubleValue();
        Optional<LoadedBake> bake = view.bakeIn(ShownBake.Part.LEFT, in);
        if (bake.isPresent()) {
            return Optional.of(new ComparedPreset(view.shown(in.get(preset), in), own.withBake(bake.get()), wipe));
        }
        Optional<SceneAssets> theirs = in.get(rivalScenery.made());
        return in.get(view.compared())
                .flatMap(other -> theirs.map(made -> new ComparedPreset(view.shown(other.preset(), in), made, wipe)));
    }

    @Override
    public void close() {
        preview.close();
        rivalScenery.close();
    }
}

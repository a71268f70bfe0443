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
import spindrift.editor.scene.SceneKind;
import spindrift.editor.scene.Visibility;
import spindrift.pipeline.bake.playback.LoadedBake;
import spindrift.presets.Preset;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.preview.ComparedPreset;
import spindrift.renderer.preview.FrameRequest;
import spindrift.renderer.preview.PreviewThread;

/** Requests a new frame whenever one of the values in the previous request has changed. */
final class FrameRequester implements AutoCloseable {
    private final ObservableValue<Preset> preset;
    private final LiveAssets assets;
    private final LiveAssets comparedAssets;
    private final ViewState view;
    private final Region picture;
    private final Stage stage;
    private final PreviewThread preview;
    private final DependencyTracker dependencies = DependencyTracker.onChange(this::scheduleRequest);
    private boolean pending;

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
        comparedAssets = new LiveAssets(
                view.compared().map(other -> other.map(ComparisonTarget::preset).orElse(Preset.defaults())));
        scheduleRequest();
    }

    /**
     * Defers the request, because one gesture may change both the preset and the camera, and no frame may show only one
     * of the changes.
     */
    private void scheduleRequest() {
        if (!pending) {
            pending = true;
            Platform.runLater(() -> {
                pending = false;
                dependencies
                        .compute(in -> in.get(assets.loaded()).map(loaded -> request(loaded, in)))
                        .ifPresent(preview::post);
            });
        }
    }

    private FrameRequest request(SceneAssets loaded, Inputs in) {
        double scale = in.get(stage.iconifiedProperty())
                ? 0
                : in.get(stage.renderScaleXProperty()).doubleValue();
        Bounds size = in.get(picture.layoutBoundsProperty());
        Visibility visibility = in.get(view.visibility());
        SceneAssets shown = visibility.applyTo(loaded, in.get(preset));
        return new FrameRequest(
                view.presetInViewport(in.get(preset), in),
                view.bakeIn(ShownBake.Part.ALL, in).map(shown::withBake).orElse(shown),
                compared(loaded, in),
                in.get(view.camera()),
                in.get(view.displayMode()),
                in.get(view.overlays()).withHiddenShips(visibility.excluded(in.get(preset), SceneKind.SHIP)),
                in.get(view.helm()),
                in.get(view.soloedWavelengths()),
                in.get(view.quality()).quality(),
                in.get(view.playback()),
                in.get(view.statistics()),
                (int) Math.round(scale * size.getWidth()),
                (int) Math.round(scale * size.getHeight()));
    }

    private Optional<ComparedPreset> compared(SceneAssets ownAssets, Inputs in) {
        double split = in.get(view.split()).doubleValue();
        Optional<LoadedBake> bake = view.bakeIn(ShownBake.Part.LEFT, in);
        if (bake.isPresent()) {
            return Optional.of(
                    new ComparedPreset(view.presetToRender(in.get(preset), in), ownAssets.withBake(bake.get()), split));
        }
        Optional<SceneAssets> otherAssets = in.get(comparedAssets.loaded());
        return in.get(view.compared())
                .flatMap(other -> otherAssets.map(loaded ->
                        new ComparedPreset(view.presetToRender(other.inStormOf(in.get(preset)), in), loaded, split)));
    }

    @Override
    public void close() {
        preview.close();
        comparedAssets.close();
    }
}

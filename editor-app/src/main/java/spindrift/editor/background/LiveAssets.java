package spindrift.editor.background;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.editor.document.ComputedValue;
import spindrift.presets.Preset;
import spindrift.renderer.assets.AssetLoadingThread;
import spindrift.renderer.assets.SceneAssets;

/** Reloads a preset's assets as it is edited. It needs no OpenGL, so it reports missing files on any machine. */
public final class LiveAssets implements AutoCloseable {
    private final ObjectProperty<Optional<SceneAssets>> loaded = new SimpleObjectProperty<>(Optional.empty());
    private final AssetLoadingThread loader =
            AssetLoadingThread.start(assets -> Platform.runLater(() -> loaded.set(Optional.of(assets))));
    private final ObservableValue<Boolean> loading;

    public LiveAssets(ObservableValue<Preset> preset) {
        ObservableValue<SceneAssets.Request> request = preset.map(SceneAssets.Request::of);
        request.subscribe(loader::post);
        loading = ComputedValue.of(in -> !in.get(loaded)
                .filter(assets -> assets.scatterAndProbes().progress().isEmpty())
                .map(SceneAssets::request)
                .equals(Optional.of(in.get(request))));
    }

    /** Returns the most recently loaded assets, or empty until the first load has finished. */
    public ObservableValue<Optional<SceneAssets>> loaded() {
        return loaded;
    }

    /** Returns whether the assets of the current preset are still loading. */
    public ObservableValue<Boolean> loading() {
        return loading;
    }

    @Override
    public void close() {
        loader.close();
    }
}

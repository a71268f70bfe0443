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

/** Keeps scenery made for a preset as it is edited. It needs no OpenGL, so a missing file is reported even without. */
public final class LiveAssets implements AutoCloseable {
    private final ObjectProperty<Optional<SceneAssets>> made = new SimpleObjectProperty<>(Optional.empty());
    private final AssetLoadingThread maker =
            AssetLoadingThread.start(assets -> Platform.runLater(() -> made.set(Optional.of(assets))));
    private final ObservableValue<Boolean> busy;

    public LiveAssets(ObservableValue<Preset> preset) {
        ObservableValue<SceneAssets.Request> order = preset.map(SceneAssets.Request::of);
        order.subscribe(maker::post);
        busy = ComputedValue.of(in -> !in.get(made).map(SceneAssets::request).equals(Optional.of(in.get(order))));
    }

    /** The latest that has been made; empty until the first is. */
    public ObservableValue<Optional<SceneAssets>> made() {
        return made;
    }

    /** Whether it is behind the preset. */
    public ObservableValue<Boolean> busy() {
        return busy;
    }

    @Override
    public void close() {
        maker.close();
    }
}

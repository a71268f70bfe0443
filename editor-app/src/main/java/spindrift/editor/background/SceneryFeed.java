package spindrift.editor.background;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import spindrift.presets.Preset;
import spindrift.preview.live.LiveScenery;
import spindrift.preview.scenery.Scenery;

/** Keeps scenery made for a preset as it is edited. It needs no OpenGL, so a missing file is reported even without. */
public final class SceneryFeed implements AutoCloseable {
    private final ObjectProperty<Optional<Scenery>> made = new SimpleObjectProperty<>(Optional.empty());
    private final LiveScenery maker =
            LiveScenery.start(scenery -> Platform.runLater(() -> made.set(Optional.of(scenery))));
    private final ObservableValue<Boolean> busy;

    public SceneryFeed(ObservableValue<Preset> preset) {
        ObservableValue<Scenery.Order> order = preset.map(Scenery.Order::of);
        order.subscribe(maker::post);
        busy = Bindings.createBooleanBinding(
                () -> !made.get().map(Scenery::order).equals(Optional.of(order.getValue())), made, order);
    }

    /** The latest that has been made; empty until the first is. */
    public ObservableValue<Optional<Scenery>> made() {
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

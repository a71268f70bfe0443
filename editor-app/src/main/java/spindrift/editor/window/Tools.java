package spindrift.editor.window;

import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import spindrift.editor.control.Playhead;
import spindrift.editor.document.Document;
import spindrift.editor.document.Field;
import spindrift.editor.document.TableActions;
import spindrift.editor.panel.EmittersPanel;
import spindrift.editor.panel.Inspector;
import spindrift.editor.panel.KeyframesPanel;
import spindrift.editor.panel.RampsPanel;
import spindrift.editor.panel.RehearsalPanel;
import spindrift.editor.panel.TrialPanel;
import spindrift.editor.viewport.RehearsalFeed;
import spindrift.editor.viewport.SceneryFeed;
import spindrift.editor.viewport.Viewport;
import spindrift.presets.MixKey;
import spindrift.presets.Preset;
import spindrift.presets.Sea;
import spindrift.presets.SeaKey;
import spindrift.presets.Sky;
import spindrift.presets.SpeedCurve;
import spindrift.presets.SpeedKey;
import spindrift.presets.WeatherKey;
import spindrift.presets.Wind;
import spindrift.presets.WindSound;
import spindrift.presets.form.Decimals;
import spindrift.preview.draw.Overlay;
import spindrift.preview.sound.Clip;

/** The tabs under the viewport. */
final class Tools extends TabPane {
    Tools(
            Document document,
            Viewport viewport,
            SceneryFeed scenery,
            RehearsalFeed rehearsal,
            TableActions tables,
            Inspector inspector) {
        Playhead force = Playhead.of(Field.of(document, Preset.FORCE));
        Playhead meter = Playhead.following(viewport.frame()
                .map(shown -> shown.map(frame -> Decimals.round(frame.hearing().rms(), 1))
                        .orElse(Clip.SILENCE)));
        Field<Wind> wind = Field.of(document, Preset.WIND);
        Tab emitters =
                new Tab("Emitters", new EmittersPanel(tables, viewport, scenery, rehearsal, inspector::showEmitter));
        Tab rehearsed = new Tab("Rehearsal", new RehearsalPanel(document, rehearsal, scenery, tables.disk()));
        Tab speed = new Tab("Wind speed");
        speed.setContent(new KeyframesPanel<>(
                Field.of(wind, Wind.SPEED),
                SpeedCurve.KEYS,
                SpeedKey.SPEED,
                Playhead.following(meter.place().when(speed.selectedProperty()))));
        getTabs()
                .addAll(List.of(
                        new Tab(
                                "Keyframes",
                                new KeyframesPanel<>(Field.of(document, Preset.SEA), Sea.KEYS, SeaKey.HEIGHT, force)),
                        new Tab("Ramps", new RampsPanel(document, scenery.made())),
                        emitters,
                        rehearsed,
                        new Tab(
                                "Wind mix",
                                new KeyframesPanel<>(Field.of(wind, Wind.SOUND), WindSound.KEYS, MixKey.LEVEL, force)),
                        speed,
                        new Tab(
                                "Weather",
                                new KeyframesPanel<>(
                                        Field.of(document, Preset.SKY), Sky.KEYS, WeatherKey.CLOUD, force)),
                        new Tab("Sea trial", new TrialPanel(document, scenery))));
        setId("tools");
        setFocusTraversable(false);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);

        rehearsal.wanted().bind(emitters.selectedProperty().or(rehearsed.selectedProperty()));
        emitters.selectedProperty().subscribe((was, shown) -> {
            viewport.view().show(Overlay.EMITTERS, shown);
            if (shown) {
                // Its histogram is of the wind as it really blows.
                rehearsal.heldRms().set(OptionalDouble.empty());
                inspector.showEmitter();
            }
        });
    }
}

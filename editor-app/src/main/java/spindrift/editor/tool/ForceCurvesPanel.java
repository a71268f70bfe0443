package spindrift.editor.tool;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spindrift.editor.control.Playhead;
import spindrift.editor.control.Tooltips;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.presets.Preset;
import spindrift.presets.form.Parameter;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.track.KeyableSetting;

/** The Keyframes tab: a list of the sea's five channels and of every keyed setting, beside the editor of the chosen one. */
final class ForceCurvesPanel extends BorderPane implements PresetClipboard.Target {
    private static final String SEA_KEYS = "sea.keys.";

    private final KeyframesPanel<Sea, SeaKey> seaKeys;
    private final ListView<Channel> list = new ListView<>();
    private final StringProperty chosen = new SimpleStringProperty(SEA_KEYS + SeaKey.HEIGHT.name());

    /** An editor stays subscribed to the preset, so each is made only once. */
    private final Map<String, Node> trackPanels = new HashMap<>();

    private record Channel(String path, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    /** {@code editRamp} opens the tool for a ramp, given its name in JSON. */
    ForceCurvesPanel(
            ValueBinding<Preset> preset, Playhead playhead, FileTaskQueue fileTasks, Consumer<String> editRamp) {
        seaKeys = new KeyframesPanel<>(
                ParameterBinding.of(preset, Preset.SEA), Sea.KEYS, SeaKey.HEIGHT, playhead, fileTasks);
        Label title = Widgets.label("", "channel-title");
        seaKeys.channel().subscribe(channel -> {
            title.setText(channel.label());
            Tooltips.install(title, channel.help());
        });
        seaKeys.replaceChannelButtons(title);

        list.setId("channels");
        list.getStyleClass().add("entry-list");
        list.setFocusTraversable(false);
        // Refilling the list moves its selection too, so only the user's own input is followed.
        list.setOnMouseClicked(event -> chooseSelected());
        list.setOnKeyReleased(event -> chooseSelected());
        setLeft(Widgets.column("channel-list", list));
        VBox.setVgrow(list, Priority.ALWAYS);

        ObservableValue<List<Channel>> channels = preset.value().map(ForceCurvesPanel::channelsOf);
        channels.subscribe(all -> list.getItems().setAll(all));
        DependencyTracker.watch(in -> {
            String wanted = in.get(chosen);
            Channel channel = in.get(channels).stream()
                    .filter(each -> each.path.equals(wanted))
                    .findFirst()
                    .orElseGet(() -> channelOf(seaKeys.channel().get()));
            list.getSelectionModel().select(channel);
            SeaKey.FORM.channels().stream()
                    .filter(each -> channelOf(each).equals(channel))
                    .forEach(seaKeys.channel()::set);
            setCenter(
                    channel.path.startsWith(SEA_KEYS)
                            ? seaKeys
                            : trackPanels.computeIfAbsent(
                                    channel.path,
                                    path -> new TrackPanel<>(
                                            preset,
                                            KeyableSetting.find(preset.get(), path)
                                                    .orElseThrow(),
                                            playhead,
                                            fileTasks,
                                            editRamp)));
        });
    }

    private static List<Channel> channelsOf(Preset preset) {
        return Stream.concat(
                        SeaKey.FORM.channels().stream().map(ForceCurvesPanel::channelOf),
                        KeyableSetting.keyedIn(preset).stream()
                                .map(setting -> new Channel(setting.path(), setting.label())))
                .toList();
    }

    private static Channel channelOf(Parameter<SeaKey, Double> channel) {
        return new Channel(SEA_KEYS + channel.name(), channel.label());
    }

    private void chooseSelected() {
        Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(Channel::path)
                .ifPresent(chosen::set);
    }

    /** Shows a keyed setting by its JSON path. */
    void showTrack(String path) {
        chosen.set(path);
        list.scrollTo(list.getSelectionModel().getSelectedIndex());
    }

    /** Shows a sea key by its index, and a channel by its name in JSON. */
    void showSeaKey(int index, String channel) {
        chosen.set(SEA_KEYS + channel);
        seaKeys.selectKey(index);
    }

    @Override
    public void copy() {
        ((PresetClipboard.Target) getCenter()).copy();
    }

    @Override
    public void paste() {
        ((PresetClipboard.Target) getCenter()).paste();
    }
}

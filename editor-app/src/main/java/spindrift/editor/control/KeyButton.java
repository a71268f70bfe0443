package spindrift.editor.control;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import spindrift.editor.document.TrackBinding;

/** The diamond beside a keyable setting. A click adds or removes a key at the force on screen. */
public final class KeyButton extends Button {
    private static final PseudoClass KEYED = PseudoClass.getPseudoClass("keyed");
    private static final PseudoClass ON_KEY = PseudoClass.getPseudoClass("on-key");

    /** {@code row} gets the pseudo-classes {@code :keyed} and {@code :on-key}, which colour it. */
    public KeyButton(String id, TrackBinding<?, ?> track, Node row) {
        setId(id + "-key");
        getStyleClass().add("key-button");
        setGraphic(Widgets.region("diamond"));
        setFocusTraversable(false);
        Tooltips.install(this, track.state().map(KeyButton::help));
        accessibleTextProperty().bind(accessibleHelpProperty());
        track.state().subscribe(state -> {
            row.pseudoClassStateChanged(KEYED, state != TrackBinding.State.NOT_KEYED);
            row.pseudoClassStateChanged(ON_KEY, state == TrackBinding.State.ON_A_KEY);
        });
        setOnAction(event -> {
            ValidatedTextField.finishTyping(getScene());
            track.toggleKey();
        });
        setOnContextMenuRequested(event -> {
            showMenu(track);
            event.consume();
        });
    }

    private static String help(TrackBinding.State state) {
        return switch (state) {
            case NOT_KEYED -> "Key this at the current force. From then on, an edit at another force adds a key there.";
            case BETWEEN_KEYS -> "Add a key at the current force. Right-click to see or clear the keys.";
            case ON_A_KEY -> "Remove the key at the current force. Right-click to see or clear the keys.";
        };
    }

    private void showMenu(TrackBinding<?, ?> track) {
        List<MenuItem> items = List.of(
                Widgets.menuItem(
                        "Show in Keyframes",
                        () -> fireEvent(new SettingEvent(
                                SettingEvent.SHOW_KEYS, track.location().path().getValue()))),
                Widgets.menuItem("Clear Keys", track::clearKeys));
        items.forEach(item -> item.setDisable(track.state().getValue() == TrackBinding.State.NOT_KEYED));
        Widgets.showMenuBelow(this, items);
    }
}

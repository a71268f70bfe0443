package spindrift.editor.window;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import spindrift.editor.control.Widgets;
import spindrift.editor.storage.EditorSettings;

/** The split panes around the viewport. Their sizes and visibility are stored between runs. */
final class SplitLayout {
    /** On a narrower screen the library starts hidden, to leave room for the viewport. */
    private static final double WIDE_SCREEN = 1600;

    /** The outliner starts with this much of the height that it shares with the inspector. */
    private static final double OUTLINER_SHARE = 0.35;

    private final SidePane inspector;
    private final SidePane tools;
    private final SplitPane side;

    private final BooleanProperty filled = new SimpleBooleanProperty(true);
    private final BooleanProperty libraryShown;
    private final EditorSettings settings;

    SplitLayout(
            Node centre,
            Region libraryPane,
            Region outlinerPane,
            Region inspectorPane,
            Region toolsPane,
            EditorSettings settings) {
        this.settings = settings;
        libraryShown = new SimpleBooleanProperty(settings.flag(
                "library.shown", Screen.getPrimary().getVisualBounds().getWidth() >= WIDE_SCREEN));
        Widgets.showWhile(libraryPane, libraryShown);
        HBox.setHgrow(centre, Priority.ALWAYS);
        tools = new SidePane(
                "tools",
                Orientation.VERTICAL,
                new HBox(libraryPane, centre),
                holderOf(toolsPane),
                Math.max(236, 0.23 * Screen.getPrimary().getVisualBounds().getHeight()),
                settings);
        side = new SplitPane(outlinerPane, inspectorPane);
        side.setOrientation(Orientation.VERTICAL);
        side.setDividerPosition(0, settings.number("outliner.share", OUTLINER_SHARE));
        inspector = new SidePane("inspector", Orientation.HORIZONTAL, tools.split, holderOf(side), 322, settings);
    }

    private Region holderOf(Region pane) {
        StackPane holder = new StackPane();
        filled.subscribe(shown -> holder.getChildren().setAll(shown ? List.of(pane) : List.of()));
        return holder;
    }

    /** While this is false, the panes beside and under the viewport keep their places but are empty. */
    BooleanProperty filled() {
        return filled;
    }

    Node root() {
        return inspector.split;
    }

    BooleanProperty inspectorShown() {
        return inspector.shown;
    }

    BooleanProperty toolsShown() {
        return tools.shown;
    }

    BooleanProperty libraryShown() {
        return libraryShown;
    }

    void saveSettings() {
        inspector.saveSettings();
        settings.put("outliner.share", side.getDividerPositions()[0]);
        settings.put("library.shown", libraryShown.get());
        tools.saveSettings();
    }

    /** A pane on the right or at the bottom that keeps its size in pixels when the window is resized. */
    private static final class SidePane {
        private final String name;
        private final EditorSettings settings;
        private final SplitPane split;
        private final BooleanProperty shown;
        private double size;

        SidePane(
                String name,
                Orientation orientation,
                Node rest,
                Region pane,
                double defaultSize,
                EditorSettings settings) {
            this.name = name;
            this.settings = settings;
            size = settings.number(name + ".size", defaultSize);
            shown = new SimpleBooleanProperty(settings.flag(name + ".shown", true));
            split = new SplitPane(rest) {
                private double lastLength;

                @Override
                protected void layoutChildren() {
                    boolean horizontal = orientation == Orientation.HORIZONTAL;
                    double length = horizontal ? getWidth() : getHeight();
                    boolean settled = length == lastLength && shown.get() && pane.getParent() != null;
                    if (!settled) {
                        setDividerPosition(0, 1 - size / length);
                    }
                    super.layoutChildren();
                    if (settled) {
                        size = (1 - getDividerPositions()[0]) * length;
                    }
                    lastLength = shown.get() ? length : 0;
                }
            };
            split.setOrientation(orientation);
            shown.subscribe(show -> {
                if (show) {
                    split.getItems().add(pane);
                } else {
                    split.getItems().remove(pane);
                }
            });
        }

        void saveSettings() {
            settings.put(name + ".size", Math.round(size));
            settings.put(name + ".shown", shown.get());
        }
    }
}

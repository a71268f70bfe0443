package spindrift.editor.window;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import spindrift.editor.document.Settings;

/** The split panes around the viewport. Their sizes, and whether they show, are remembered between runs. */
final class Panes {
    private final Side inspector;
    private final Side tools;

    Panes(Node centre, Region inspectorPane, Region toolsPane, Settings settings) {
        tools = new Side("tools", Orientation.VERTICAL, centre, toolsPane, 236, settings);
        inspector = new Side("inspector", Orientation.HORIZONTAL, tools.split, inspectorPane, 322, settings);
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

    void remember() {
        inspector.remember();
        tools.remember();
    }

    /** A pane at the right or the bottom that keeps its size in pixels when the window's changes. */
    private static final class Side {
        private final String name;
        private final Settings settings;
        private final SplitPane split;
        private final BooleanProperty shown;
        private double size;

        Side(String name, Orientation orientation, Node rest, Region pane, double usualSize, Settings settings) {
            this.name = name;
            this.settings = settings;
            size = settings.number(name + ".size", usualSize);
            shown = new SimpleBooleanProperty(settings.flag(name + ".shown", true));
            split = new SplitPane(rest) {
                private double lastLength;

                @Override
                protected void layoutChildren() {
                    boolean across = orientation == Orientation.HORIZONTAL;
                    double length = across ? getWidth() : getHeight();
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

        void remember() {
            settings.put(name + ".size", Math.round(size));
            settings.put(name + ".shown", shown.get());
        }
    }
}

package spindrift.editor.window;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import javafx.util.Subscription;
import spindrift.editor.storage.EditorSettings;
import spindrift.presets.form.Range;

/** Saves and restores the window's size, limited to the screen. */
record WindowSize(Stage stage, EditorSettings settings) {
    private static final double MIN_WIDTH = 1240;
    private static final double MIN_HEIGHT = 600;
    private static final double CASCADE_OFFSET = 32;
    private static final Duration SETTLING = Duration.seconds(2);

    /** The size that GTK gives to a window that has not requested one. */
    private static final double GTK_DEFAULT = 200;

    void restore() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Range widths = new Range(Math.min(screen.getWidth(), MIN_WIDTH), screen.getWidth());
        Range heights = new Range(Math.min(screen.getHeight(), MIN_HEIGHT), screen.getHeight());
        Runnable resize = () -> {
            stage.setWidth(widths.clamp(settings.number("window.width", Math.max(1500, 0.85 * screen.getWidth()))));
            stage.setHeight(heights.clamp(settings.number("window.height", Math.max(940, 0.85 * screen.getHeight()))));
        };
        resize.run();
        cascade();
        stage.setMaximized(settings.flag("window.maximized", false));

        // Under Openbox, JavaFX 21 lets a new window fall back to GTK's size. A minimum size would hide that it has.
        Subscription watch = stage.widthProperty().subscribe(width -> {
            if (width.doubleValue() < 1.2 * GTK_DEFAULT) {
                Platform.runLater(resize);
            }
        });
        PauseTransition settled = new PauseTransition(SETTLING);
        settled.setOnFinished(event -> {
            watch.unsubscribe();
            stage.setMinWidth(widths.low());
            stage.setMinHeight(heights.low());
        });
        settled.play();
    }

    /** Offsets a new window. If it covered another exactly, that one would seem to have lost its preset. */
    private void cascade() {
        Window.getWindows().stream()
                .filter(other -> other instanceof Stage && other.isFocused())
                .findFirst()
                .ifPresent(other -> {
                    stage.setX(other.getX() + CASCADE_OFFSET);
                    stage.setY(other.getY() + CASCADE_OFFSET);
                });
    }

    void saveSettings() {
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.put("window.width", stage.getWidth());
            settings.put("window.height", stage.getHeight());
        }
    }
}

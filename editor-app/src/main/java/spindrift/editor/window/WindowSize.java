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

/** Gives the window the size that it had last time, as far as the screen allows. */
record WindowSize(Stage stage, EditorSettings settings) {
    private static final double LEAST_WIDTH = 1240;
    private static final double LEAST_HEIGHT = 600;
    private static final double CASCADE = 32;
    private static final Duration SETTLING = Duration.seconds(2);

    /** The size that GTK gives to a window that has asked for none. */
    private static final double GTK_DEFAULT = 200;

    void restore() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Range widths = new Range(Math.min(screen.getWidth(), LEAST_WIDTH), screen.getWidth());
        Range heights = new Range(Math.min(screen.getHeight(), LEAST_HEIGHT), screen.getHeight());
        Runnable resize = () -> {
            stage.setWidth(widths.clamp(settings.number("window.width", Math.max(1500, 0.85 * screen.getWidth()))));
            stage.setHeight(heights.clamp(settings.number("window.height", Math.max(940, 0.85 * screen.getHeight()))));
        };
        resize.run();
        standApart();
        stage.setMaximized(settings.flag("window.maximized", false));

        // Under Openbox, JavaFX 21 lets a new window fall back to GTK's size; a least size would hide that it has.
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

    /** Exactly over another, a new window would look as if that one had lost its preset. */
    private void standApart() {
        Window.getWindows().stream()
                .filter(other -> other instanceof Stage && other.isFocused())
                .findFirst()
                .ifPresent(other -> {
                    stage.setX(other.getX() + CASCADE);
                    stage.setY(other.getY() + CASCADE);
                });
    }

    void remember() {
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.put("window.width", stage.getWidth());
            settings.put("window.height", stage.getHeight());
        }
    }
}

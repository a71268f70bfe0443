package spindrift.editor.viewport;

import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import spindrift.renderer.camera.Camera;

/**
 * Moves the camera. The left or middle button orbits, Shift or the right button pans, the wheel or a pinch zooms, and F
 * resets.
 */
final class CameraGestures {
    private static final double DEGREES_PER_PIXEL = 0.25;
    private static final double ZOOM_PER_PIXEL = 0.003;

    private final Region area;
    private final ObjectProperty<Camera> camera;
    private Point2D last = Point2D.ZERO;

    private CameraGestures(Region area, ObjectProperty<Camera> camera) {
        this.area = area;
        this.camera = camera;
    }

    static void install(Region area, ViewState view) {
        CameraGestures gestures = new CameraGestures(area, view.camera());
        area.setOnMousePressed(gestures::press);
        area.setOnMouseDragged(gestures::drag);
        area.setOnScroll(event -> gestures.zoom(Math.exp(-ZOOM_PER_PIXEL * event.getDeltaY())));
        area.setOnZoom(event -> gestures.zoom(1 / event.getZoomFactor()));
        area.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.F) {
                view.resetCamera();
            }
        });
    }

    private void press(MouseEvent event) {
        area.requestFocus();
        last = new Point2D(event.getX(), event.getY());
    }

    private void drag(MouseEvent event) {
        Point2D moved = new Point2D(event.getX(), event.getY()).subtract(last);
        last = last.add(moved);
        if (event.isShiftDown() || event.isSecondaryButtonDown()) {
            camera.set(camera.get().panned(-moved.getX() / area.getHeight(), moved.getY() / area.getHeight()));
        } else {
            camera.set(camera.get().orbited(DEGREES_PER_PIXEL * moved.getX(), -DEGREES_PER_PIXEL * moved.getY()));
        }
    }

    private void zoom(double factor) {
        camera.set(camera.get().zoomed(factor));
    }
}

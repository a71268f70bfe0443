package spindrift.editor.control;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.layout.Background;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.UndoableEdit;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Range;

/**
 * A colour picker with a saturation-value square, a hue strip and a hex field. Its edits are one undo step until it
 * loses focus.
 */
public final class InlineColorPicker extends VBox {
    private final ParameterBinding<Rgb> binding;
    private final FocusUndoGroup undoGroup = new FocusUndoGroup(this);
    private final PickArea square = new PickArea("shade-square");
    private final PickArea strip = new PickArea("hue-strip");

    /** These are stored separately from the colour, because grey has no hue and black has no saturation. */
    private double hue;

    private double saturation;
    private double brightness;

    public InlineColorPicker(ParameterBinding<Rgb> binding) {
        this.binding = binding;
        getStyleClass().add("color-chooser");
        square.getChildren().add(0, square.gradient);
        HBox.setHgrow(square, Priority.ALWAYS);
        HBox areas = new HBox(square, strip);
        areas.getStyleClass().add("pads");
        VBox.setVgrow(areas, Priority.ALWAYS);

        Region swatch = Widgets.region("swatch");
        ValidatedTextField<Rgb> hex = new ValidatedTextField<>(binding, Rgb::hex, Rgb::parse);
        hex.getStyleClass().add("hex-field");
        HBox.setHgrow(swatch, Priority.ALWAYS);
        getChildren().addAll(areas, Widgets.bar(swatch, hex));

        square.onPick((x, y) -> pick(hue, x, 1 - y));
        strip.onPick((x, y) -> pick(360 * y, saturation, brightness));
        binding.watch(color -> {
            swatch.setBackground(Background.fill(Widgets.color(color)));
            follow(color);
        });
    }

    private Rgb pick(double newHue, double newSaturation, double newBrightness) {
        hue = newHue;
        saturation = newSaturation;
        brightness = newBrightness;
        showMarkers();
        return picked();
    }

    private Rgb picked() {
        Color color = Color.hsb(hue, saturation, brightness);
        return Rgb.of(new double[] {color.getRed(), color.getGreen(), color.getBlue()});
    }

    private void follow(Rgb rgb) {
        if (!rgb.equals(picked())) {
            Color color = Widgets.color(rgb);
            hue = color.getSaturation() > 0 ? color.getHue() : hue;
            saturation = color.getBrightness() > 0 ? color.getSaturation() : saturation;
            brightness = color.getBrightness();
        }
        showMarkers();
    }

    private void showMarkers() {
        square.setBackground(Background.fill(Color.hsb(hue, 1, 1)));
        square.setMarker(saturation, 1 - brightness);
        strip.setMarker(0.5, hue / 360);
    }

    /** An area with a draggable marker. Its coordinates run from 0 to 1. */
    private final class PickArea extends Pane {
        private static final Range UNIT = new Range(0, 1);
        private static final double NUDGE = 0.02;

        private final Region gradient = Widgets.region("gradient");
        private final Region marker = Widgets.region("marker");
        private Point2D position = Point2D.ZERO;

        PickArea(String styleClass) {
            getStyleClass().add(styleClass);
            getChildren().add(marker);
        }

        void setMarker(double x, double y) {
            position = new Point2D(x, y);
            requestLayout();
        }

        void onPick(BiFunction<Double, Double, Rgb> colorAt) {
            Function<Point2D, Rgb> within = at -> colorAt.apply(UNIT.clamp(at.getX()), UNIT.clamp(at.getY()));
            DragGesture.install(this, event -> {
                requestFocus();
                Point2D start = event.isShiftDown() ? position : scaled(new Point2D(event.getX(), event.getY()));
                UndoableEdit<Rgb> edit = binding.begin();
                edit.set(within.apply(start));
                Consumer<DragGesture.Move> onMove = move -> edit.set(within.apply(start.add(scaled(move.offset()))));
                return Optional.of(DragGesture.Gesture.of(onMove, () -> undoGroup.commit(edit), edit::cancel));
            });
            ArrowKey.listen(this, arrow -> {
                double step = arrow.precision() == DragPrecision.FINE ? NUDGE / 5 : NUDGE;
                undoGroup.apply(binding.begin(), within.apply(position.add(step * arrow.right(), -step * arrow.up())));
            });
        }

        private Point2D scaled(Point2D pixels) {
            return new Point2D(pixels.getX() / getWidth(), pixels.getY() / getHeight());
        }

        @Override
        protected void layoutChildren() {
            gradient.resizeRelocate(0, 0, getWidth(), getHeight());
            Widgets.centre(marker, position.getX() * getWidth(), position.getY() * getHeight());
        }
    }
}

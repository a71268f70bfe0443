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

/** An inline colour picker: a saturation-value square, a hue strip and a hex box. One visit is one undo step. */
public final class InlineColorPicker extends VBox {
    private final ParameterBinding<Rgb> field;
    private final FocusUndoGroup visit = new FocusUndoGroup(this);
    private final Pad square = new Pad("shade-square");
    private final Pad strip = new Pad("hue-strip");

    /** Kept apart from the colour, because grey has no hue and black no saturation to remember them by. */
    private double hue;

    private double saturation;
    private double brightness;

    public InlineColorPicker(ParameterBinding<Rgb> field) {
        this.field = field;
        getStyleClass().add("color-chooser");
        square.getChildren().add(0, square.veil);
        HBox.setHgrow(square, Priority.ALWAYS);
        HBox pads = new HBox(square, strip);
        pads.getStyleClass().add("pads");
        VBox.setVgrow(pads, Priority.ALWAYS);

        Region swatch = Widgets.region("swatch");
        ValidatedTextField<Rgb> hex = new ValidatedTextField<>(field, Rgb::hex, Rgb::parse);
        hex.getStyleClass().add("hex-field");
        HBox.setHgrow(swatch, Priority.ALWAYS);
        getChildren().addAll(pads, Widgets.bar(swatch, hex));

        square.onPick((x, y) -> pick(hue, x, 1 - y));
        strip.onPick((x, y) -> pick(360 * y, saturation, brightness));
        field.watch(color -> {
            swatch.setBackground(Background.fill(Widgets.color(color)));
            follow(color);
        });
    }

    private Rgb pick(double newHue, double newSaturation, double newBrightness) {
        hue = newHue;
        saturation = newSaturation;
        brightness = newBrightness;
        showMarks();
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
        showMarks();
    }

    private void showMarks() {
        square.setBackground(Background.fill(Color.hsb(hue, 1, 1)));
        square.mark(saturation, 1 - brightness);
        strip.mark(0.5, hue / 360);
    }

    /** An area in which a mark is dragged. Places in it run from 0 to 1. */
    private final class Pad extends Pane {
        private static final Range UNIT = new Range(0, 1);
        private static final double NUDGE = 0.02;

        private final Region veil = Widgets.region("veil");
        private final Region marker = Widgets.region("marker");
        private Point2D place = Point2D.ZERO;

        Pad(String styleClass) {
            getStyleClass().add(styleClass);
            getChildren().add(marker);
        }

        void mark(double x, double y) {
            place = new Point2D(x, y);
            requestLayout();
        }

        void onPick(BiFunction<Double, Double, Rgb> colorAt) {
            Function<Point2D, Rgb> within = at -> colorAt.apply(UNIT.clamp(at.getX()), UNIT.clamp(at.getY()));
            DragGesture.install(this, event -> {
                requestFocus();
                Point2D start = event.isShiftDown() ? place : scaled(new Point2D(event.getX(), event.getY()));
                UndoableEdit<Rgb> edit = field.begin();
                edit.set(within.apply(start));
                Consumer<DragGesture.Move> onMove = move -> edit.set(within.apply(start.add(scaled(move.offset()))));
                return Optional.of(DragGesture.Gesture.of(onMove, () -> visit.commit(edit), edit::cancel));
            });
            ArrowKey.listen(this, arrow -> {
                double step = arrow.precision() == DragPrecision.FINE ? NUDGE / 5 : NUDGE;
                visit.apply(field.begin(), within.apply(place.add(step * arrow.right(), -step * arrow.up())));
            });
        }

        private Point2D scaled(Point2D pixels) {
            return new Point2D(pixels.getX() / getWidth(), pixels.getY() / getHeight());
        }

        @Override
        protected void layoutChildren() {
            veil.resizeRelocate(0, 0, getWidth(), getHeight());
            Widgets.centre(marker, place.getX() * getWidth(), place.getY() * getHeight());
        }
    }
}

package spindrift.editor.viewport;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.presets.form.Quantity;

/** The draggable line between the two sides of a comparison. */
final class ComparisonSplitter extends Pane {
    private static final double HANDLE_PIXELS = 14;

    private final ViewState view;
    private final Region line = new Region();
    private final Label left = Widgets.label("", "side");
    private final Label right = Widgets.label("Now", "side");

    ComparisonSplitter(ViewState view) {
        this.view = view;
        setId("splitter");
        setPickOnBounds(false);
        line.getStyleClass().add("line");
        DependencyTracker.watch(in -> {
            boolean baked = view.bakeIn(ShownBake.Part.LEFT, in).isPresent();
            Optional<ComparisonTarget> target = in.get(view.compared());
            setVisible(baked || target.isPresent());
            left.setText(target.map(ComparisonTarget::name).orElse("Bake"));
            right.setText(baked ? "Live" : "Now");
        });
        Stream.of(left, right).forEach(label -> label.setMouseTransparent(true));
        getChildren().addAll(line, left, right);
        view.split().subscribe((before, after) -> requestLayout());
        line.addEventHandler(MouseEvent.ANY, event -> {
            if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
                view.split()
                        .set(Quantity.FRACTION
                                .limits()
                                .clamp(sceneToLocal(event.getSceneX(), 0).getX() / getWidth()));
            }
            event.consume();
        });
    }

    @Override
    protected void layoutChildren() {
        double x = view.split().get() * getWidth();
        line.resizeRelocate(x - HANDLE_PIXELS / 2, 0, HANDLE_PIXELS, getHeight());
        left.autosize();
        right.autosize();
        left.relocate(x - left.getWidth() - HANDLE_PIXELS / 2, 44);
        right.relocate(x + HANDLE_PIXELS / 2, 44);
    }
}

package spindrift.editor.tool;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;
import spindrift.editor.document.DependencyTracker;
import spindrift.presets.Beaufort;
import spindrift.simulation.ship.SailingPerformance;
import spindrift.simulation.trial.ShipLog;

/** Draws each ship's speed against its angle to the wind, which blows from the top. */
final class SpeedPolar extends Pane {
    private static final double MARGIN = 16;
    private static final int SERIES_COLORS = 8;

    private final ObservableValue<List<ShipLog>> ships;
    private final DependencyTracker dependencies = DependencyTracker.onChange(this::requestLayout);
    private List<?> drawn = List.of();

    SpeedPolar(ObservableValue<List<ShipLog>> ships) {
        this.ships = ships;
        setId("speed-polar");
    }

    @Override
    protected void layoutChildren() {
        List<ShipLog> logs = dependencies.compute(in -> in.get(ships));
        List<?> wanted = List.of(logs, getLayoutBounds());
        if (!wanted.equals(drawn)) {
            drawn = wanted;
            draw(logs);
        }
    }

    private void draw(List<ShipLog> logs) {
        getChildren().clear();
        Point2D centre = new Point2D(getWidth() / 2, getHeight() / 2 + MARGIN / 4);
        double radius = Math.max(1, Math.min(getWidth(), getHeight()) / 2 - MARGIN);
        double fastest = Beaufort.KNOTS_PER_METRE_PER_SECOND
                * logs.stream()
                        .mapToDouble(log -> log.performance().topSpeed())
                        .max()
                        .orElse(5);
        int knotsPerRing = (int) Math.max(1, Math.ceil(fastest / 3));
        for (int ring = 1; ring <= 3; ring++) {
            add(new Circle(centre.getX(), centre.getY(), radius * ring / 3), "grid");
            add(
                    new Text(
                            centre.getX() + 3,
                            centre.getY() + radius * ring / 3 - 3,
                            ring * knotsPerRing + (ring == 3 ? " kn" : "")),
                    "scale");
        }
        for (int degrees = 0; degrees < 360; degrees += 45) {
            Point2D end = point(centre, radius, degrees);
            add(new Line(centre.getX(), centre.getY(), end.getX(), end.getY()), "grid");
        }
        add(new Text(centre.getX() - 18, centre.getY() - radius - 5, "Wind ↓"), "scale");
        double pixelsPerSpeed = Beaufort.KNOTS_PER_METRE_PER_SECOND * radius / (3 * knotsPerRing);
        for (int ship = 0; ship < logs.size(); ship++) {
            add(
                    outline(logs.get(ship).performance().polar(), centre, pixelsPerSpeed),
                    "chart-series-line",
                    colorClass(ship));
        }
    }

    private static Polyline outline(List<Double> polar, Point2D centre, double pixelsPerSpeed) {
        Polyline outline = new Polyline();
        for (int i = 1 - polar.size(); i < polar.size(); i++) {
            Point2D point =
                    point(centre, pixelsPerSpeed * polar.get(Math.abs(i)), i * SailingPerformance.POLAR_STEP_DEGREES);
            outline.getPoints().addAll(point.getX(), point.getY());
        }
        return outline;
    }

    private static Point2D point(Point2D centre, double radius, double degrees) {
        return centre.add(radius * Math.sin(Math.toRadians(degrees)), -radius * Math.cos(Math.toRadians(degrees)));
    }

    private void add(Node shape, String... styles) {
        shape.setManaged(false);
        shape.getStyleClass().addAll(styles);
        getChildren().add(shape);
    }

    /** Returns the style class that gives a ship's line its colour in a chart. */
    static String colorClass(int ship) {
        return "default-color" + ship % SERIES_COLORS;
    }
}

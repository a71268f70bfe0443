package spindrift.preview.ship;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.form.Span;

/** The triangles and ropes of a ship, in its own frame. */
public final class Model {
    /** The floats in each of a vertex's attributes: position, normal, and (u, v, finish). */
    public static final List<Integer> LAYOUT = List.of(3, 3, 3);

    private static final double NUDGE = 1e-3;

    private final DoubleStream.Builder vertices = DoubleStream.builder();
    private final IntStream.Builder triangles = IntStream.builder();
    private final IntStream.Builder ropes = IntStream.builder();
    private int count;

    /** A surface: a point for each u and v from 0 to 1. */
    @FunctionalInterface
    interface Sheet {
        Vector3d at(double u, double v);
    }

    /** Vertices as in {@link #LAYOUT}, and indices into them: three to a triangle, two to a rope. */
    public static final class Mesh {
        public final float[] vertices;
        public final int[] triangles;
        public final int[] ropes;

        private Mesh(Model model) {
            double[] numbers = model.vertices.build().toArray();
            vertices = new float[numbers.length];
            for (int i = 0; i < numbers.length; i++) {
                vertices[i] = (float) numbers[i];
            }
            triangles = model.triangles.build().toArray();
            ropes = model.ropes.build().toArray();
        }
    }

    private Model() {}

    public static Mesh of(Design design) {
        Model model = new Model();
        Lines lines = new Lines(design);
        new Hullwork(model, lines).build();
        new Rig(model, lines).build();
        return new Mesh(model);
    }

    /** Adds a surface whose normal is ∂/∂u × ∂/∂v. */
    void sheet(Finish finish, int columns, int rows, Sheet sheet) {
        int first = count;
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double u = column / (double) columns;
                double v = row / (double) rows;
                vertex(sheet.at(u, v), normal(sheet, u, v), u, v, finish);
                if (row > 0 && column > 0) {
                    int here = first + row * (columns + 1) + column;
                    int below = here - columns - 1;
                    triangles
                            .add(below - 1)
                            .add(below)
                            .add(here)
                            .add(below - 1)
                            .add(here)
                            .add(here - 1);
                }
            }
        }
    }

    /** Adds a round, tapering pole. */
    void pole(Finish finish, Vector3dc from, Vector3dc to, double fromRadius, double toRadius) {
        Vector3d along = to.sub(from, new Vector3d()).normalize();
        Vector3d side = along.cross(0.3, 0.1, 0.2, new Vector3d()).normalize();
        sheet(
                finish,
                6,
                1,
                (u, v) -> side.rotateAxis(2 * Math.PI * u, along.x, along.y, along.z, new Vector3d())
                        .mul(fromRadius + v * (toRadius - fromRadius))
                        .add(from.lerp(to, v, new Vector3d())));
    }

    void box(Finish finish, Vector3dc centre, Vector3dc size) {
        for (int axis = 0; axis < 3; axis++) {
            for (int side : new int[] {-1, 1}) {
                int out = axis;
                sheet(
                        finish,
                        1,
                        1,
                        (u, v) -> new Vector3d()
                                .setComponent(out, side * 0.5)
                                .setComponent((out + 1) % 3, side * (u - 0.5))
                                .setComponent((out + 2) % 3, v - 0.5)
                                .mul(size)
                                .add(centre));
            }
        }
    }

    /** Adds a rope, which is drawn as a line. Its u holds its thickness, m. */
    void rope(Vector3dc from, Vector3dc to, double thickness) {
        Vector3d up = new Vector3d(0, 1, 0);
        ropes.add(count).add(count + 1);
        vertex(from, up, thickness, 0, Finish.ROPE);
        vertex(to, up, thickness, 1, Finish.ROPE);
    }

    private void vertex(Vector3dc position, Vector3dc normal, double u, double v, Finish finish) {
        vertices.add(position.x()).add(position.y()).add(position.z());
        vertices.add(normal.x()).add(normal.y()).add(normal.z());
        vertices.add(u).add(v).add(finish.code);
        count++;
    }

    /** Taken a little inside the sheet, because an edge may shrink to a point. */
    private static Vector3d normal(Sheet sheet, double u, double v) {
        Span inside = new Span(2 * NUDGE, 1 - 2 * NUDGE);
        double s = inside.clamp(u);
        double t = inside.clamp(v);
        Vector3d alongU = sheet.at(s + NUDGE, t).sub(sheet.at(s - NUDGE, t));
        Vector3d alongV = sheet.at(s, t + NUDGE).sub(sheet.at(s, t - NUDGE));
        return alongU.cross(alongV).normalize();
    }
}

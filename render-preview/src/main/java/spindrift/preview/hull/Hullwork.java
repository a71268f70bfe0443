package spindrift.preview.hull;

import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import spindrift.preview.noise.Smooth;

/** Builds a hull and what stands on its deck. */
record Hullwork(Model model, Lines lines) {
    private static final int STATIONS = 28;

    void build() {
        model.sheet(Finish.PLANKING, STATIONS, 10, (u, v) -> lines.planking(bowFirst(1 - u), v, -1));
        model.sheet(Finish.PLANKING, STATIONS, 10, (u, v) -> lines.planking(bowFirst(u), v, 1));
        model.sheet(Finish.TRANSOM, 2, 10, (u, v) -> lines.planking(0, v, 2 * u - 1));
        model.sheet(Finish.DECK, 2, STATIONS, (u, v) -> lines.planking(bowFirst(v), lines.deckGirth(), 2 * u - 1));
        rail(-1);
        rail(1);
        rudder();
        switch (lines.hull()) {
            case BOAT -> DoubleStream.of(0.14, 0.38, 0.62, 0.8).forEach(this::thwart);
            case SLOOP -> deckhouse(0.36, 0.42, 0.13, 0.26);
            case BRIG, FRIGATE -> manOfWar();
        }
    }

    private void manOfWar() {
        deckhouse(0.25, 0.2, 0.08, 0.07);
        deckhouse(0.85, 0.16, 0.08, 0.04);
        hatch(0.56, 0.13);
        hatch(0.65, 0.03);
        wheel(0.13);
        for (int side : new int[] {-1, 1}) {
            guns(side);
            Vector3d quarter = lines.planking(0, 1, 0.8 * side);
            double size = 0.035 * lines.design().beam();
            model.pole(Finish.IRON, quarter, quarter.add(0, 3 * size, size, new Vector3d()), size / 5, size / 5);
            model.ball(Finish.GILT, quarter.add(0, 3.5 * size, size), size);
        }
        Vector3d stem = lines.planking(1, 0.72, 0);
        Vector3d beak =
                new Vector3d(0, 0.028, -0.05).mul(lines.design().length()).add(stem);
        model.pole(
                Finish.GILT,
                stem,
                beak,
                0.04 * lines.design().beam(),
                0.02 * lines.design().beam());
    }

    private void rudder() {
        Design design = lines.design();
        Vector3d size = new Vector3d(
                0.025 * design.beam(), design.draught() + 0.5 * design.freeboard(), 0.035 * design.length());
        model.box(Finish.IRON, new Vector3d(0, size.y / 2 - design.draught(), 0.505 * design.length()), size);
    }

    private void thwart(double station) {
        double breadth = 2 * lines.planking(station, 0.78, 1).x;
        model.box(Finish.DECK, lines.planking(station, 0.78, 0), new Vector3d(0.95 * breadth, 0.04, 0.26));
    }

    private void hatch(double station, double length) {
        Design design = lines.design();
        model.box(
                Finish.GRATING,
                lines.deck(station),
                new Vector3d(0.24 * design.beam(), 0.06 * design.beam(), length * design.length()));
    }

    private void wheel(double station) {
        Vector3d hub = lines.deck(station).add(0, 1.1, 0);
        model.box(Finish.SPAR, lines.deck(station).add(0, 0.55, -0.25), new Vector3d(0.3, 1.2, 0.35));
        int spokes = 10;
        for (int i = 0; i < spokes; i++) {
            Vector3d out = new Vector3d(0, 0.62, 0).rotateZ(2 * Math.PI * i / spokes);
            Vector3d next = out.rotateZ(2 * Math.PI / spokes, new Vector3d());
            model.pole(Finish.SPAR, hub, hub.fma(1.3, out, new Vector3d()), 0.025, 0.025);
            model.pole(Finish.SPAR, out.add(hub), next.add(hub), 0.04, 0.04);
        }
    }

    /** Crowds the stations towards the bow, where the planks bend most. */
    private static double bowFirst(double even) {
        return even + 0.9 * Math.pow(even, 4) * (1 - even);
    }

    private void rail(int side) {
        double radius = 0.016 * lines.design().beam();
        for (int i = 0; i < STATIONS; i++) {
            Vector3d from = lines.planking(bowFirst(i / (double) STATIONS), 1, side);
            Vector3d to = lines.planking(bowFirst((i + 1.0) / STATIONS), 1, side);
            model.pole(Finish.SPAR, from, to, radius, radius);
        }
    }

    /** Width and height are parts of the beam; length is a part of the ship's. */
    private void deckhouse(double station, double width, double height, double length) {
        Design design = lines.design();
        Vector3d size = new Vector3d(width * design.beam(), 2 * height * design.beam(), length * design.length());
        Vector3d centre = lines.deck(station);
        model.box(Finish.SPAR, centre, size);
        model.box(Finish.DECK, centre.add(0, size.y / 2, 0), size.mul(1.1, 0.04, 1.06));
    }

    /** Each stands behind one of the ports that {@code finishes.glsl} paints. */
    private void guns(int side) {
        double radius = 0.013 * lines.design().beam();
        for (int gun = 0; gun < lines.guns(); gun++) {
            double station = Smooth.mix(0.09, 0.82, (gun + 0.5) / lines.guns());
            Vector3d port = lines.planking(station, 0.86, side);
            Vector3d breech = port.sub(side * 13 * radius, 0, 0, new Vector3d());
            model.pole(Finish.IRON, breech, port.add(side * 5 * radius, 0, 0, new Vector3d()), 1.5 * radius, radius);
            model.ball(Finish.IRON, breech, 1.5 * radius);
            double height = port.y - lines.deck(station).y;
            model.box(
                    Finish.SPAR,
                    port.sub(side * 9 * radius, 0.55 * height, 0),
                    new Vector3d(9 * radius, 0.9 * height, 4 * radius));
        }
    }
}

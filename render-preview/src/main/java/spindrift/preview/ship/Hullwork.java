package spindrift.preview.ship;

import org.joml.Vector3d;

/** Builds a hull and what stands on its deck. */
record Hullwork(Model model, Lines lines) {
    private static final int STATIONS = 28;

    /** The ports that {@code finishes.glsl} paints along a side. */
    private static final int GUN_PORTS = 11;

    void build() {
        model.sheet(Finish.PLANKING, STATIONS, 10, (u, v) -> lines.planking(bowFirst(1 - u), v, -1));
        model.sheet(Finish.PLANKING, STATIONS, 10, (u, v) -> lines.planking(bowFirst(u), v, 1));
        model.sheet(Finish.TRANSOM, 2, 10, (u, v) -> lines.planking(0, v, 2 * u - 1));
        model.sheet(Finish.DECK, 2, STATIONS, (u, v) -> lines.planking(bowFirst(v), lines.deckGirth(), 2 * u - 1));
        rail(-1);
        rail(1);
        if (lines.design().masts() > 1) {
            deckhouse(0.14, 0.42, 0.13, 0.17);
            deckhouse(0.5, 0.26, 0.05, 0.13);
            deckhouse(0.84, 0.2, 0.08, 0.05);
            guns(-1);
            guns(1);
        } else if (lines.design().length() > 10) {
            deckhouse(0.36, 0.42, 0.13, 0.26);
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

    private void guns(int side) {
        double radius = 0.016 * lines.design().beam();
        for (int port = 1; port < GUN_PORTS - 2; port++) {
            double station = (port + 0.5) / GUN_PORTS;
            Vector3d breech = lines.planking(station, 0.86, 0.6 * side);
            model.pole(Finish.IRON, breech, lines.planking(station, 0.86, 1.13 * side), 1.5 * radius, radius);
        }
    }
}

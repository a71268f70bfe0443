package spindrift.renderer.ships.mesh;

import static spindrift.renderer.ships.mesh.MeshBuilder.point;

import org.joml.Vector3d;

/** Builds the guns on their carriages. A gun is modelled in metres, from the deck under its port, with +X outboard. */
record GunMeshBuilder(MeshBuilder builder, HullCurves curves) {
    private static final double BORE_HEIGHT = 0.55;
    private static final double BORE_GIRTH = 0.86;

    /** From the knob at the breech, over the reinforcing rings and the swell of the muzzle, and into the bore. */
    private static final double[] BARREL = {
        0, 0, 0.015, 0.05, 0.05, 0.03, 0.07, 0.13, 0.09, 0.165, 0.115, 0.148, 0.38, 0.132, 0.395, 0.148, 0.41, 0.122,
        0.9, 0.088, 0.97, 0.118, 1, 0.095, 1, 0.06, 0.9, 0
    };

    void build() {
        for (double station : curves.portStations()) {
            for (int side : new int[] {-1, 1}) {
                Vector3d origin = curves.bulwark(station, BORE_GIRTH, side);
                double deck = curves.deck(station).y;
                double scale = (origin.y - deck) / BORE_HEIGHT;
                origin.y = deck;
                builder.at(origin, side > 0 ? 0 : Math.PI, scale, builder.isDetailed() ? this::gun : this::distantGun);
            }
        }
    }

    private void distantGun() {
        builder.cylinder(ShipMaterial.IRON, point(-0.9, BORE_HEIGHT, 0), point(0.2, BORE_HEIGHT, 0), 0.15, 0.11);
        builder.cylinder(ShipMaterial.IRON, point(0.2, BORE_HEIGHT, 0), point(0.7, BORE_HEIGHT, 0), 0.11, 0.1);
        builder.box(ShipMaterial.RED_PAINT, point(-0.65, 0.22, 0), point(1, 0.44, 0.45));
    }

    private void gun() {
        builder.lathe(
                ShipMaterial.IRON, point(-1.35, BORE_HEIGHT - 0.02, 0), point(0.72, BORE_HEIGHT + 0.01, 0), BARREL);
        builder.disc(ShipMaterial.IRON, point(-0.42, 0.52, -0.27), point(-0.42, 0.52, 0.27), 0.05);
        builder.timber(ShipMaterial.SPAR, point(-1.35, 0.3, 0), point(-0.85, 0.34, 0), 0.2, 0.12);
        for (int side : new int[] {-1, 1}) {
            double z = 0.2 * side;
            // The cheeks step down towards the breech.
            builder.box(ShipMaterial.RED_PAINT, point(-0.72, 0.22, z), point(1.15, 0.18, 0.09));
            builder.box(ShipMaterial.RED_PAINT, point(-0.6, 0.355, z), point(0.91, 0.09, 0.09));
            builder.box(ShipMaterial.RED_PAINT, point(-0.47, 0.45, z), point(0.65, 0.1, 0.09));
            builder.disc(ShipMaterial.SPAR, point(-0.34, 0.16, 1.3 * z), point(-0.34, 0.16, 1.75 * z), 0.16);
            builder.disc(ShipMaterial.SPAR, point(-1.08, 0.135, 1.3 * z), point(-1.08, 0.135, 1.75 * z), 0.135);
        }
        builder.disc(ShipMaterial.IRON, point(-0.34, 0.16, -0.41), point(-0.34, 0.16, 0.41), 0.04);
        builder.disc(ShipMaterial.IRON, point(-1.08, 0.135, -0.41), point(-1.08, 0.135, 0.41), 0.04);
        // The breeching rope runs from the bulwark around the knob, and sags on both sides.
        builder.tube(ShipMaterial.HEMP, 12, 0.028, point(0, 1, 0), t -> {
            double across = 2 * t - 1;
            double sag = 0.2 * Math.pow(Math.sin(Math.PI * across), 2);
            return point(
                    -1.3 * (1 - across * across),
                    0.53 - 0.1 * Math.abs(across) - sag,
                    0.62 * Math.sin(Math.PI / 2 * across));
        });
    }
}

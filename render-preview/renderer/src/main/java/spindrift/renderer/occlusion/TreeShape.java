package spindrift.renderer.occlusion;

import spindrift.renderer.land.PlantInstance;

/** A tree as the probes see it: a solid trunk under a ball of leaves that lets some light through. */
record TreeShape(double x, double z, double foot, double height) {
    /** These are fractions of the height, and follow {@code PlantMesh}. */
    private static final double TRUNK_RADIUS = 0.028;

    private static final double TRUNK_TOP = 0.35;
    private static final double CROWN_CENTRE = 0.62;
    private static final double CROWN_RADIUS = 0.38;

    /** The optical depth from the crown's centre to its edge. */
    private static final double CROWN_OPTICAL_DEPTH = 1.2;

    static TreeShape of(PlantInstance tree) {
        return new TreeShape(tree.foot().x(), tree.foot().z(), tree.foot().y(), tree.height());
    }

    double trunkRadius() {
        return TRUNK_RADIUS * height;
    }

    double trunkTop() {
        return foot + TRUNK_TOP * height;
    }

    double crownCentre() {
        return foot + CROWN_CENTRE * height;
    }

    double crownRadius() {
        return CROWN_RADIUS * height;
    }

    /** Returns the optical depth of one metre of the crown. */
    double extinction() {
        return CROWN_OPTICAL_DEPTH / crownRadius();
    }

    boolean trunkContains(double pointX, double pointY, double pointZ) {
        double offsetX = pointX - x;
        double offsetZ = pointZ - z;
        return pointY < trunkTop() && offsetX * offsetX + offsetZ * offsetZ < trunkRadius() * trunkRadius();
    }
}

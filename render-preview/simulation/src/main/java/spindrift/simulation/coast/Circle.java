package spindrift.simulation.coast;

/** A circle on the map, in metres. The built-in islands are modelled from these. */
record Circle(double x, double z, double radius) {
    /** Returns the signed distance to the circle, positive inside. */
    double depthOf(double pointX, double pointZ) {
        return radius - Math.sqrt((pointX - x) * (pointX - x) + (pointZ - z) * (pointZ - z));
    }
}

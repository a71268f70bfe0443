package spindrift.renderer.camera;

/** The places to watch from. Each is a starting point that the artist can orbit, pan and zoom away from. */
public enum CameraMode {
    /** Circles the lead ship, and keeps up with it. */
    ORBIT("Orbit", 325, -4, 84),

    /** Stands on the lead ship's deck and moves with it. */
    DECK("Deck", -22, -4, 1),

    /** Follows the lead ship from astern. */
    CHASE("Chase", -18, -9, 80),

    /** Looks out to the horizon from a few hundred metres up. */
    AERIAL("Aerial", 325, -22, 700),

    /** Looks straight down, with −Z at the top. */
    DOWN("Down", 0, -90, 260),
    /** Looks along the shore that is nearest to the origin, from over the shallows. */
    SHORE("Shore", -52, -9, 95),
    /** Stays where it is put, while the ships sail on. */
    FIXED("Fixed", 325, -16, 120),

    /** Looks up at the lead ship from below the surface. Orbiting takes it through the surface. */
    UNDERWATER("Underwater", 286, 23, 24),

    /** Floats beside the lead ship, with its lens half under water. */
    WATERLINE("Waterline", 290, 3, 42);

    private final String label;
    private final double bearing;
    private final double pitch;
    private final double distance;

    CameraMode(String label, double bearing, double pitch, double distance) {
        this.label = label;
        this.bearing = bearing;
        this.pitch = pitch;
        this.distance = distance;
    }

    public Camera camera() {
        return new Camera(this, bearing, pitch, distance, 0, 0);
    }

    /** Returns whether the camera may go under water. The others keep clear of it. */
    public boolean isSubmersible() {
        return this == UNDERWATER || this == WATERLINE;
    }

    @Override
    public String toString() {
        return label;
    }
}

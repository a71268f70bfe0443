package spindrift.renderer.camera;

import spindrift.presets.form.Range;

/**
 * Where the artist is looking. {@link CameraPose} turns it into a pose in a world.
 *
 * @param bearing the view direction in degrees; on deck and in a chase it is counted from the ship's bow, and on the shore from straight inland
 * @param pitch degrees above the horizontal
 * @param distance metres from the point looked at; on deck, the factor by which the view is widened
 * @param panX how far that point has been moved, m
 */
public record Camera(CameraMode mode, double bearing, double pitch, double distance, double panX, double panZ) {
    /** The vertical field of view, in degrees. */
    static final double FIELD_OF_VIEW = 42;

    /** That of a camera that may go under water. It is wide, to take in the edge of Snell's window. */
    static final double SUBMERSIBLE_FIELD_OF_VIEW = 70;

    private static final Range PITCH = new Range(-90, 90);
    private static final Range DISTANCE = new Range(2, 6000);
    private static final Range DECK_ZOOM = new Range(0.2, 1.5);

    public Camera orbited(double degreesRight, double degreesUp) {
        return new Camera(mode, bearing + degreesRight, PITCH.clamp(pitch + degreesUp), distance, panX, panZ);
    }

    public Camera zoomed(double factor) {
        Range allowed = mode == CameraMode.DECK ? DECK_ZOOM : DISTANCE;
        return new Camera(mode, bearing, pitch, allowed.clamp(distance * factor), panX, panZ);
    }

    /** Pans over the sea, by fractions of the picture's height. */
    public Camera panned(double right, double forward) {
        double degrees = mode.isSubmersible() ? SUBMERSIBLE_FIELD_OF_VIEW : FIELD_OF_VIEW;
        double metresPerUnit = mode == CameraMode.DECK ? 10 : 2 * distance * Math.tan(Math.toRadians(degrees / 2));
        double sin = Math.sin(Math.toRadians(bearing));
        double cos = Math.cos(Math.toRadians(bearing));
        return shifted(metresPerUnit * (right * cos + forward * sin), metresPerUnit * (right * sin - forward * cos));
    }

    /** Moves over the sea, by metres. */
    public Camera shifted(double x, double z) {
        return new Camera(mode, bearing, pitch, distance, panX + x, panZ + z);
    }
}

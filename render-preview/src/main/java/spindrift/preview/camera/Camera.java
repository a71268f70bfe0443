package spindrift.preview.camera;

import spindrift.presets.form.Span;

/**
 * Where the artist is looking. {@link Eye} turns it into a place in a world.
 *
 * @param bearing the direction of the gaze in degrees; on deck and in a chase it is counted from the ship's bow, and on the shore from straight inland
 * @param pitch degrees above the horizontal
 * @param distance metres from the point looked at; on deck, the factor by which the view is widened
 * @param panX how far that point has been moved, m
 */
public record Camera(View view, double bearing, double pitch, double distance, double panX, double panZ) {
    /** From the top of the picture to the bottom, in degrees. */
    static final double FIELD_OF_VIEW = 42;

    private static final Span PITCH = new Span(-90, 90);
    private static final Span DISTANCE = new Span(2, 6000);
    private static final Span WIDENING = new Span(0.2, 1.5);

    public Camera orbited(double degreesRight, double degreesUp) {
        return new Camera(view, bearing + degreesRight, PITCH.clamp(pitch + degreesUp), distance, panX, panZ);
    }

    public Camera zoomed(double factor) {
        Span allowed = view == View.DECK ? WIDENING : DISTANCE;
        return new Camera(view, bearing, pitch, allowed.clamp(distance * factor), panX, panZ);
    }

    /** Moves over the sea, by parts of the picture's height. */
    public Camera panned(double right, double forward) {
        double reach = view == View.DECK ? 10 : 2 * distance * Math.tan(Math.toRadians(FIELD_OF_VIEW / 2));
        double sin = Math.sin(Math.toRadians(bearing));
        double cos = Math.cos(Math.toRadians(bearing));
        return shifted(reach * (right * cos + forward * sin), reach * (right * sin - forward * cos));
    }

    /** Moves over the sea, by metres. */
    public Camera shifted(double x, double z) {
        return new Camera(view, bearing, pitch, distance, panX + x, panZ + z);
    }
}

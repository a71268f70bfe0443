package spindrift.preview.live;

/**
 * What the clock should do. Steps and seeks are counted, so that none is lost when one request replaces another.
 *
 * @param seekTime where the latest seek went, s
 * @param steps the single frames asked for since then
 */
public record Playback(boolean playing, int seeks, double seekTime, int steps) {
    public static final Playback FROM_THE_START = new Playback(true, 0, 0, 0);

    public Playback withPlaying(boolean play) {
        return new Playback(play, seeks, seekTime, steps);
    }

    public Playback seekingTo(double time) {
        return new Playback(playing, seeks + 1, time, 0);
    }

    /** Paused, one frame on. */
    public Playback stepped() {
        return new Playback(false, seeks, seekTime, steps + 1);
    }
}

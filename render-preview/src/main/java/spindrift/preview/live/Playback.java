package spindrift.preview.live;

/**
 * What the clock should do. Steps and seeks are counted, so that none is lost when one request replaces another.
 *
 * @param seekTime where the latest seek went, s
 * @param scrubbing whether the hand is still moving that, so that speed counts for more than a long wake
 * @param steps the single frames asked for since then
 */
public record Playback(boolean playing, int seeks, double seekTime, boolean scrubbing, int steps) {
    public static final Playback FROM_THE_START = new Playback(true, 0, 0, false, 0);

    public Playback withPlaying(boolean play) {
        return new Playback(play, seeks, seekTime, scrubbing, steps);
    }

    public Playback seekingTo(double time) {
        return new Playback(playing, seeks + 1, time, false, 0);
    }

    public Playback scrubbingTo(double time) {
        return new Playback(playing, seeks + 1, time, true, 0);
    }

    /** Paused, one frame on. */
    public Playback stepped() {
        return new Playback(false, seeks, seekTime, scrubbing, steps + 1);
    }
}

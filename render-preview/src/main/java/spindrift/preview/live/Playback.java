package spindrift.preview.live;

/**
 * What the clock should do. Steps and seeks are counted, so that none is lost when one request replaces another.
 *
 * @param seekTime where the latest seek went, s
 * @param seek how it is to get there
 * @param steps the single frames asked for since then
 */
public record Playback(boolean playing, int seeks, double seekTime, Seek seek, int steps) {
    public static final Playback FROM_THE_START = new Playback(true, 0, 0, Seek.SETTLE, 0);

    public enum Seek {
        /** The hand is still moving, so speed counts for more than a long wake. */
        SKIM,
        SETTLE,
        /** The ships must be just as a sea trial finds them. */
        REPLAY
    }

    public boolean scrubbing() {
        return seek == Seek.SKIM;
    }

    /** Paused. */
    public Playback replayingTo(double time) {
        return new Playback(false, seeks + 1, time, Seek.REPLAY, 0);
    }

    public Playback withPlaying(boolean play) {
        return new Playback(play, seeks, seekTime, seek, steps);
    }

    public Playback seekingTo(double time) {
        return new Playback(playing, seeks + 1, time, Seek.SETTLE, 0);
    }

    public Playback scrubbingTo(double time) {
        return new Playback(playing, seeks + 1, time, Seek.SKIM, 0);
    }

    /** Paused, one frame on. */
    public Playback stepped() {
        return new Playback(false, seeks, seekTime, seek, steps + 1);
    }
}

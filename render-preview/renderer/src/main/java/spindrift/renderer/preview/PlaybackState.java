package spindrift.renderer.preview;

import spindrift.simulation.world.SeekMode;

/**
 * What the clock should do. Steps and seeks are counted, so that none is lost when one request replaces another.
 *
 * @param seekTime where the latest seek went, s
 * @param seek how it is to get there
 * @param steps the single frames asked for since then
 */
public record PlaybackState(boolean playing, int seeks, double seekTime, SeekMode seek, int steps) {
    public static final PlaybackState INITIAL = new PlaybackState(true, 0, 0, SeekMode.NORMAL, 0);

    public boolean scrubbing() {
        return seek == SeekMode.QUICK;
    }

    /** Returns a paused state that replays up to a time. */
    public PlaybackState replayingTo(double time) {
        return new PlaybackState(false, seeks + 1, time, SeekMode.REPLAY, 0);
    }

    public PlaybackState withPlaying(boolean play) {
        return new PlaybackState(play, seeks, seekTime, seek, steps);
    }

    public PlaybackState seekingTo(double time) {
        return new PlaybackState(playing, seeks + 1, time, SeekMode.NORMAL, 0);
    }

    public PlaybackState scrubbingTo(double time) {
        return new PlaybackState(playing, seeks + 1, time, SeekMode.QUICK, 0);
    }

    /** Returns a paused state one frame later. */
    public PlaybackState stepped() {
        return new PlaybackState(false, seeks, seekTime, seek, steps + 1);
    }
}

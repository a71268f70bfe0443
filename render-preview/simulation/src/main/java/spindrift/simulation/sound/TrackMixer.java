package spindrift.simulation.sound;

import java.util.List;
import spindrift.presets.form.Range;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.math.Hash;
import spindrift.simulation.math.ShaderMath;

/** Adds loops and overlays to a block at smoothed gains. Which sample of each plays is a function of time alone. */
final class TrackMixer {
    private final double[] gains;
    private List<WindTrack> tracks = List.of();
    private long seed;
    private boolean justRestarted = true;

    TrackMixer(int trackCount) {
        gains = new double[trackCount];
    }

    void edit(List<WindTrack> edited, long newSeed) {
        tracks = edited;
        seed = newSeed;
    }

    /** Makes the next block start at its gains, with no smoothing. */
    void restart() {
        justRestarted = true;
    }

    /** Adds to a block of interleaved stereo samples, which starts at a frame counted from time 0. */
    void mix(long start, double[] wanted, float[] output) {
        int frames = output.length / 2;
        for (int i = 0; i < gains.length; i++) {
            double from = justRestarted ? wanted[i] : gains[i];
            double smoothed = ShaderMath.mix(
                    from, wanted[i], 1 - Math.exp(-frames / (WindSoundMixer.GAIN_SMOOTHING_SECONDS * SoundClip.RATE)));
            gains[i] = wanted[i] == 0 && smoothed < 1e-7 ? 0 : smoothed;
            if (from > 0 || gains[i] > 0) {
                mix(i, start, new Range(from, gains[i]), output);
            }
        }
        justRestarted = false;
    }

    private void mix(int index, long start, Range gain, float[] output) {
        WindTrack track = tracks.get(index);
        long period = track.period();
        for (long repeat = Math.floorDiv(start, period); repeat * period < start + output.length / 2; repeat++) {
            long delay = (long) (Hash.unit(seed, index, (int) repeat)
                    * (period - track.clip().frames()));
            double strength = track.isLoop() ? 1 : WindTrack.STRENGTHS.lerp(Hash.unit(seed, -index, (int) repeat));
            add(
                    track.clip(),
                    repeat * period + delay - start,
                    (float) (strength * gain.low()),
                    (float) (strength * gain.length() / (output.length / 2.0)),
                    output);
        }
    }

    /** Adds the part of a clip that falls in the block, if its first frame is at {@code offset} from the block's. */
    private static void add(SoundClip clip, long offset, float gain, float slope, float[] output) {
        float[] left = clip.left();
        float[] right = clip.right();
        long end = Math.min(output.length / 2, offset + clip.frames());
        for (int frame = (int) Math.max(0, Math.min(end, offset)); frame < end; frame++) {
            float now = gain + slope * frame;
            output[2 * frame] += now * left[(int) (frame - offset)];
            output[2 * frame + 1] += now * right[(int) (frame - offset)];
        }
    }
}

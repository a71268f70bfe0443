package spindrift.simulation.sound;

import java.util.ArrayList;
import java.util.List;
import spindrift.presets.form.Range;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.io.sound.SoundClip;

/**
 * One loop or overlay of the wind's sound, or one loop of the sea's.
 *
 * @param period the frames in which it plays once. A loop fills them, and an overlay starts at a random time in them
 */
public record WindTrack(int layer, SoundClip clip, boolean isLoop, long period) {
    /** The range of random gains at which an overlay plays. */
    public static final Range STRENGTHS = new Range(0.55, 1.2);

    private static final int LAYERS = 3;
    private static final int OVERLAYS = 3;
    static final int COUNT = LAYERS * (1 + OVERLAYS);

    /** The mean silence before an overlay plays again. */
    private static final double OVERLAY_GAP_SECONDS = 13;

    private static final double SILENT_RMS = 1e-7;

    /** Returns each layer's loop and then its overlays. */
    public static List<WindTrack> allOf(WindSound sound, SoundBank bank) {
        List<WindTrack> tracks = new ArrayList<>();
        for (int layer = 0; layer < LAYERS; layer++) {
            SoundClip loop = bank.loop(sound, layer);
            tracks.add(new WindTrack(layer, loop, true, loop.frames()));
            for (int overlay = 0; overlay < OVERLAYS; overlay++) {
                SoundClip clip = bank.overlay(sound, layer, overlay);
                long gap = (long) (OVERLAY_GAP_SECONDS * (0.8 + 0.2 * overlay) * SoundClip.RATE);
                tracks.add(new WindTrack(layer, clip, false, clip.frames() + gap));
            }
        }
        return tracks;
    }

    /** Returns its mean power over time, if the clip's RMS were 1. */
    public double power() {
        return isLoop ? 1 : Math.pow(STRENGTHS.lerp(0.5), 2) * clip.frames() / period;
    }

    /** Returns whether its clip is too quiet to be normalised. */
    public boolean isSilent() {
        return clip.rms() < SILENT_RMS;
    }
}

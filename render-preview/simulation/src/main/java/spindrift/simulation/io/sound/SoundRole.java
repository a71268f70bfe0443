package spindrift.simulation.io.sound;

import spindrift.simulation.io.AssetException;

/** What a sound is for, which decides how it is prepared. */
public enum SoundRole {
    LOOP,
    OVERLAY,
    EMITTER;

    public SoundClip read(String reference) throws AssetException {
        SoundClip clip = SoundReader.read(reference);
        return switch (this) {
            case LOOP -> clip.looped();
            case OVERLAY -> clip.faded();
            case EMITTER -> clip.mono();
        };
    }
}

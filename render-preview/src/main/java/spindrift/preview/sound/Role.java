package spindrift.preview.sound;

import spindrift.preview.asset.AssetException;

/** What a sound is for, which decides how it is prepared. */
public enum Role {
    LOOP,
    OVERLAY,
    EMITTER;

    public Clip read(String reference) throws AssetException {
        Clip clip = SoundFile.read(reference);
        return switch (this) {
            case LOOP -> clip.looped();
            case OVERLAY -> clip.faded();
            case EMITTER -> clip.mono();
        };
    }
}

package spindrift.simulation.world;

/** How ships and particles get to the time that a world jumps to. The waves are the same in all. */
public enum SeekMode {
    /** For the start of playback: ships are put on the water, and make their wakes as they sail. */
    START,

    /** For scrubbing: ships settle, but leave only a short wake. */
    QUICK,

    /** Ships settle and leave a whole wake. Up to 30 s they sail from time 0, and so are just as playing leaves them. */
    NORMAL,

    /** Up to 120 s ships sail from time 0, and so are just as a sea trial finds them. */
    REPLAY
}

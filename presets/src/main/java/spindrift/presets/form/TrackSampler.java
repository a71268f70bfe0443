package spindrift.presets.form;

/** Gives the value of any track at one force. */
public interface TrackSampler {
    <T> T sample(Track<T> track);
}

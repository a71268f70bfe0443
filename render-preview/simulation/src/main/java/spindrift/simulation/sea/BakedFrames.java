package spindrift.simulation.sea;

import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3d;

/**
 * The frames of one baked cascade, ready to play.
 *
 * @param period the length of its loop, s
 * @param frame returns, for each texel row by row, the x, y and z displacement in metres and the source of foam. Texel
 *     centres lie half a texel in from the tile's corner
 * @param weight the factor on its displacement, below 1 while two baked forces are blended. The variances are without it
 */
public record BakedFrames(
        CascadeBand band,
        double period,
        int frames,
        double heightVariance,
        double slopeVariance,
        IntFunction<float[]> frame,
        double weight) {
    public BakedFrames(
            CascadeBand band,
            double period,
            int frames,
            double heightVariance,
            double slopeVariance,
            IntFunction<float[]> frame) {
        this(band, period, frames, heightVariance, slopeVariance, frame, 1);
    }

    public BakedFrames withWeight(double newWeight) {
        return new BakedFrames(band, period, frames, heightVariance, slopeVariance, frame, newWeight);
    }

    /** Returns a copy for another place in a sea's list of cascades. */
    public BakedFrames withIndex(int index) {
        CascadeBand moved = new CascadeBand(
                index, band.tileSize(), band.minWaves(), band.maxWaves(), band.countedWaves(), band.size());
        return new BakedFrames(moved, period, frames, heightVariance, slopeVariance, frame, weight);
    }

    /** Returns the index of the frame at or before a time, plus the fraction of the way to the next. */
    public double frameAt(double time) {
        double loops = time / period;
        double at = (loops - Math.floor(loops)) * frames;
        return at < frames ? at : 0;
    }

    /** Adds to each point the displacement at its rest position and a time, as {@code bake.glsl} computes it. */
    public void displace(List<Vector3d> points, List<Vector3d> rests, double time) {
        double at = frameAt(time);
        for (int index = (int) at; index <= (int) at + 1; index++) {
            float[] texels = frame.apply(index % frames);
            for (int i = 0; i < points.size(); i++) {
                addDisplacement(
                        texels, rests.get(i).x, rests.get(i).z, weight * (1 - Math.abs(at - index)), points.get(i));
            }
        }
    }

    void addDisplacement(float[] texels, double x, double z, double gain, Vector3d sum) {
        int mask = band.size() - 1;
        double u = x / band.tileSize() * band.size() - 0.5;
        double v = z / band.tileSize() * band.size() - 0.5;
        long left = (long) Math.floor(u);
        long top = (long) Math.floor(v);
        for (long row = top; row <= top + 1; row++) {
            for (long column = left; column <= left + 1; column++) {
                double share = gain * (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
                int at = 4 * (int) ((row & mask) * band.size() + (column & mask));
                sum.add(share * texels[at], share * texels[at + 1], share * texels[at + 2]);
            }
        }
    }
}

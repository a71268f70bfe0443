package spindrift.simulation.sea;

import java.util.List;
import java.util.function.IntFunction;
import org.joml.Vector3d;

/**
 * One set of a bake, ready to play.
 *
 * @param period the length of its loop, s
 * @param frame gives x, y and z displacement in metres and the source of foam for each texel, row by row. The texels'
 *     centres lie half a texel in from the tile's corner
 */
public record BakedFrames(
        CascadeBand band,
        double period,
        int frames,
        double heightVariance,
        double slopeVariance,
        IntFunction<float[]> frame) {
    /** The frame at or before a time, and the part of the way to the next. */
    public double frameAt(double time) {
        double loops = time / period;
        double at = (loops - Math.floor(loops)) * frames;
        return at < frames ? at : 0;
    }

    /** Moves some points by the displacement at their rest positions and a time, just as {@code bake.glsl} finds it. */
    public void displace(List<Vector3d> points, List<Vector3d> rests, double time) {
        double at = frameAt(time);
        for (int index = (int) at; index <= (int) at + 1; index++) {
            float[] texels = frame.apply(index % frames);
            for (int i = 0; i < points.size(); i++) {
                addDisplacement(texels, rests.get(i).x, rests.get(i).z, 1 - Math.abs(at - index), points.get(i));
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
                double weight = gain * (1 - Math.abs(u - column)) * (1 - Math.abs(v - row));
                int at = 4 * (int) ((row & mask) * band.size() + (column & mask));
                sum.add(weight * texels[at], weight * texels[at + 1], weight * texels[at + 2]);
            }
        }
    }
}

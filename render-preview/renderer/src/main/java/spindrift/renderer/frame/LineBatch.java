package spindrift.renderer.frame;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.color.Rgb;
import spindrift.renderer.gl.AlphaBlend;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.SpriteBatch;

/** Coloured lines in the world, rebuilt for every frame. */
public final class LineBatch implements GlObject {
    private static final int CIRCLE_SEGMENTS = 48;

    /** The length of an arrow's head, as a fraction of the arrow. */
    private static final double ARROW_HEAD = 0.15;

    /** The attributes of {@code line.vert}: start, end and colour. */
    private static final List<Integer> LAYOUT = List.of(3, 3, 4);

    private final GlResources resources = new GlResources();
    private final ShaderVariants shader = resources.add(new ShaderVariants("frame/line.vert", "frame/line.frag"));
    private final SpriteBatch lines = resources.add(new SpriteBatch(LAYOUT));

    /** Takes an sRGB colour such as {@code 0xffb454}. */
    public void line(Vector3dc from, Vector3dc to, int color) {
        line(from, to, color, 1);
    }

    public void line(Vector3dc from, Vector3dc to, int color, double opacity) {
        double[] channels = Rgb.of(color).channels();
        lines.add(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), channels[0], channels[1], channels[2], opacity);
    }

    public void arrow(Vector3dc from, Vector3dc along, int color) {
        Vector3d tip = from.add(along, new Vector3d());
        Vector3d barb = new Vector3d(along.y(), -along.x(), 0)
                .add(along.z(), 0, -along.x())
                .mul(ARROW_HEAD / 3);
        line(from, tip, color);
        line(tip, tip.fma(-ARROW_HEAD, along, new Vector3d()).add(barb), color);
        line(tip, tip.fma(-ARROW_HEAD, along, new Vector3d()).sub(barb), color);
    }

    /** Takes two radii at a right angle. */
    public void circle(Vector3dc centre, Vector3dc first, Vector3dc second, int color) {
        Vector3d last = centre.add(first, new Vector3d());
        for (int i = 1; i <= CIRCLE_SEGMENTS; i++) {
            double angle = 2 * Math.PI * i / CIRCLE_SEGMENTS;
            Vector3d next = centre.fma(Math.cos(angle), first, new Vector3d()).fma(Math.sin(angle), second);
            line(last, next, color);
            last = next;
        }
    }

    public void flush(FrameContext frame) {
        frame.projection().applyTo(shader.use());
        AlphaBlend.draw(lines::flush);
    }

    @Override
    public void close() {
        resources.close();
    }
}

package spindrift.renderer.underwater;

import org.joml.Matrix4d;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.water.WaterGeometryPass;

/**
 * The height of the water around the lens. It is drawn from the same triangles as the picture, so the waterline lies
 * exactly where the near plane cuts them. Where there are none, the waves cannot reach the lens, and it has sea level.
 */
final class WaterlineMap implements GlObject {
    private static final int SIZE = 256;

    /** How far above and below the camera the map reaches. */
    private static final double HEIGHT_RANGE_METRES = 64;

    private final GlResources resources = new GlResources();
    private final FrameBuffer heights = resources.add(FrameBuffer.withDepth(Texture.Format.R32F));
    private final ShaderVariants shader =
            resources.add(new ShaderVariants("water/water.vert", "underwater/waterline-map.frag"));

    /** Returns the distance from the camera to a corner of its near plane, m. */
    static double lensRadius(Projection projection) {
        return projection.cameraPose().nearDistance() * projection.ray(1, 1).length();
    }

    void draw(FrameContext frame, WaterGeometryPass water) {
        double scale = 1 / lensRadius(frame.projection());
        Matrix4d fromAbove = new Matrix4d()
                .zero()
                .m00(scale)
                .m21(scale)
                .m12(-1 / HEIGHT_RANGE_METRES)
                .m33(1);
        heights.clear(SIZE, SIZE);
        ShaderProgram program = frame.applyTo(shader.use(frame.seaMacro()));
        program.set("viewProjection", fromAbove);
        program.set("heightRange", HEIGHT_RANGE_METRES);
        water.redraw();
    }

    /** Sets the uniforms of {@code waterline.glsl}. */
    void applyTo(ShaderProgram program, Projection projection) {
        program.set("waterlineMap", heights.texture());
        program.set("lensRadius", lensRadius(projection));
        program.set("nearDistance", projection.cameraPose().nearDistance());
    }

    @Override
    public void close() {
        resources.close();
    }
}

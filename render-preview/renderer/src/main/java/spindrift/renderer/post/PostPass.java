package spindrift.renderer.post;

import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;

/**
 * Owns the HDR scene, and turns it into display colours with exposure, bloom, the tone curve and dither. In a frame that
 * is not HDR, the scene's shaders write display colours directly, and this pass draws nothing.
 */
public final class PostPass implements GlObject {
    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants shader = resources.add(new ShaderVariants("gl/full-screen.vert", "post/post.frag"));
    private final Bloom bloom = resources.add(new Bloom());
    private final FrameBuffer display;
    private final FrameBuffer radiance;
    private boolean hdr;

    /** Takes the 8-bit target of the finished frame. The HDR scene shares its depth and stencil. */
    public PostPass(FrameBuffer display) {
        this.display = display;
        radiance = resources.add(display.sharingDepth(Texture.Format.RGBA16F, Texture.Sampling.CLAMP));
    }

    /** Chooses whether the frames that follow are drawn in linear HDR. */
    public void setHdr(boolean hdr) {
        this.hdr = hdr;
    }

    /** Returns the target that the scene's passes draw into. */
    public FrameBuffer scene() {
        return hdr ? radiance : display;
    }

    /** Makes the scene the render target, and clears it. */
    public void clearScene(int width, int height) {
        // The display target owns the depth buffer, so it is resized first.
        display.bind(width, height);
        scene().clear(width, height);
    }

    /** Sets the uniforms of {@code output.glsl}. */
    public void applyTo(ShaderProgram program) {
        if (program.includes("post/output.glsl")) {
            program.set("hdrFrame", hdr);
        }
    }

    /** Finishes the scene, and leaves the display target bound. The depth test must be off. */
    public void draw(FrameContext frame) {
        if (!hdr) {
            return;
        }
        Sky sky = frame.world().preset().get(Preset.SKY);
        double strength = frame.settings().displayMode() == DisplayMode.ALL ? sky.get(Sky.BLOOM) : 0;
        Texture scene = radiance.texture();
        Texture glow = strength > 0 ? bloom.draw(scene, frame.lighting().exposure()) : scene;
        display.bind(scene.width(), scene.height());
        ShaderProgram program =
                frame.applyTo(shader.use(sky.get(Sky.TONE_MAPPER).name(), strength > 0 ? "BLOOM" : "NO_BLOOM"));
        program.set("scene", scene);
        program.set("bloom", glow);
        program.set("bloomStrength", strength);
        screen.draw();
    }

    /** Adds the last frame's scene to an image, times a weight. Radiance is multiplied by the exposure too. */
    public void addSceneTo(RadianceImage image, FrameContext frame, double weight) {
        image.add(scene().readFloats(), hdr ? weight * frame.lighting().exposure() : weight);
    }

    @Override
    public void close() {
        resources.close();
    }
}

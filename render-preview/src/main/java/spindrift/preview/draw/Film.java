package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_CONSTANT_ALPHA;
import static org.lwjgl.opengl.GL33C.glBlendColor;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import spindrift.preview.asset.Picture;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;

/** Takes the shots, averages them, and gives the result at the size that is wanted. */
final class Film implements GlObject {
    private final Owner owner = new Owner();
    private final Screen screen = owner.own(new Screen());
    private final Program copy = owner.own(new Program("screen.vert", "copy.frag"));
    private final Target frame = owner.own(Target.withDepth(Texture.Format.BYTES));
    private final Target average = owner.own(Target.flat(Texture.Format.HALF_FLOATS, Texture.Use.TABLE));
    private final Target print = owner.own(Target.flat(Texture.Format.BYTES, Texture.Use.TABLE));
    private final Enlarger enlarger = new Enlarger();
    private Target latest = frame;

    /** Where the passes draw. */
    Target frame() {
        return frame;
    }

    void end(Shot shot) {
        latest = shot.samples() == 1 ? frame : average;
        if (shot.samples() == 1) {
            return;
        }
        average.drawInto(shot.width(), shot.height());
        if (shot.sample() > 0) {
            glEnable(GL_BLEND);
            glBlendColor(0, 0, 0, 1f / (shot.sample() + 1));
            glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
        }
        copy(frame);
        glDisable(GL_BLEND);
    }

    void read(Picture picture) {
        Texture taken = latest.texture();
        if (latest.equals(frame) && taken.width() == picture.width() && taken.height() == picture.height()) {
            frame.read(picture.pixels());
            return;
        }
        if (latest.equals(frame) && taken.width() < picture.width()) {
            enlarger.enlarge(taken.width(), taken.height(), frame::read, picture);
            return;
        }
        print.drawInto(picture.width(), picture.height());
        copy(latest);
        print.read(picture.pixels());
    }

    private void copy(Target source) {
        copy.use().set("source", source.texture());
        screen.draw();
    }

    @Override
    public void close() {
        owner.close();
    }
}

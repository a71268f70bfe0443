package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import spindrift.preview.asset.Picture;
import spindrift.preview.gl.GlContext;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.world.Camera;
import spindrift.preview.world.Eye;
import spindrift.preview.world.World;

/** Draws worlds. It opens its own OpenGL context, so one thread must make, use and close it. */
public final class Renderer implements AutoCloseable {
    private final GlContext context;
    private final Owner owner = new Owner();
    private final ShipPass ships;
    private final Film film;
    private final Target mirror;
    private final SeaTextures sea;
    private final GridPass grid;
    private final SkyPass sky;
    private final WaterPass water;

    public Renderer() throws NoGlException {
        BuiltIn.prepare();
        context = GlContext.open();
        ships = owner.own(new ShipPass());
        film = owner.own(new Film());
        mirror = owner.own(Target.withDepth(Texture.Format.BYTES));
        sea = owner.own(new SeaTextures());
        grid = owner.own(new GridPass(film.frame()));
        sky = owner.own(new SkyPass());
        water = owner.own(new WaterPass());
    }

    /** The driver's name for the device that draws. */
    public String device() {
        return context.renderer();
    }

    /** Takes a shot and, unless it is sample 0, averages it with those before. */
    public void draw(World world, Shot shot) {
        Lens lens = new Lens(Eye.of(shot.camera(), world), shot);
        Light light = sky.light(world);
        sea.update(world);

        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        mirror.clear(shot.width() / 2 + 1, shot.height() / 2 + 1);
        ships.drawMirrored(world, lens, light);

        film.frame().clear(shot.width(), shot.height());
        ships.drawSolids(world, lens, light);
        Texture hits = grid.draw(world, lens, sea);
        film.frame().drawInto(shot.width(), shot.height());
        water.draw(world, lens, light, new WaterPass.Inputs(sea, hits, mirror.texture()));
        sky.draw(lens, light);
        ships.drawRopes(world, lens, light);
        glDisable(GL_DEPTH_TEST);
        film.end(shot);
    }

    /** Copies out what has been drawn, stretched to the picture's size. */
    public void read(Picture picture) {
        film.read(picture);
        GlContext.check();
    }

    /** The finished picture of a world that stands still. */
    public Picture still(World world, Camera camera, int width, int height) {
        int samples = world.quality().stillSamples();
        for (int sample = 0; sample < samples; sample++) {
            draw(world, new Shot(camera, width, height, sample, samples));
        }
        Picture picture = new Picture(width, height);
        read(picture);
        return picture;
    }

    @Override
    public void close() {
        owner.close();
        context.close();
    }
}

package spindrift.preview.draw;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFlush;

import java.util.List;
import spindrift.preview.asset.Picture;
import spindrift.preview.camera.Eye;
import spindrift.preview.camera.Outlook;
import spindrift.preview.gl.GlContext;
import spindrift.preview.gl.NoGlException;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.world.World;

/** Draws worlds. It opens its own OpenGL context, so one thread must make, use and close it. */
public final class Renderer implements AutoCloseable {
    /** A ship's shadow, image and waves lie within this many times its own radius. */
    private static final double WAKE_RADII = 4;

    private final GlContext context;
    private final boolean ownsContext;
    private final Owner owner = new Owner();
    private final Turns turns = new Turns();
    private final Film film;
    private final Target mirror;
    private final Target hits;
    private final SeaTextures seaTextures;
    private final LandTextures landTextures;
    private final Texture patches;
    private final ShipPass ships;
    private final GridPass grid;
    private final LandPass land;
    private final WaterPass water;
    private final SkyPass sky;
    private final WeatherPass weather;
    private final WashMap wash;
    private final WindTextures windTextures;
    private final PlantPass plants;
    private final PuffPass puffs;
    private final AimPass aim;
    private final MarksPass marks;

    public Renderer() throws NoGlException {
        this(open(), true);
    }

    private static GlContext open() throws NoGlException {
        BuiltIn.prepare();
        return GlContext.open();
    }

    /** Another in the same context, so that two worlds can be drawn by turns and neither be uploaded again. Close it first. */
    public Renderer companion() {
        return new Renderer(context, false);
    }

    private Renderer(GlContext context, boolean ownsContext) {
        this.context = context;
        this.ownsContext = ownsContext;
        film = owner.own(new Film());
        mirror = owner.own(Target.withDepth(Texture.Format.BYTES));
        hits = owner.own(film.frame().sharingDepth(Texture.Format.FLOATS));
        seaTextures = owner.own(new SeaTextures());
        landTextures = owner.own(new LandTextures());
        ships = owner.own(new ShipPass());
        grid = owner.own(new GridPass());
        land = owner.own(new LandPass());
        water = owner.own(new WaterPass());
        weather = owner.own(new WeatherPass());
        wash = owner.own(new WashMap());
        windTextures = owner.own(new WindTextures());
        plants = owner.own(new PlantPass());
        puffs = owner.own(new PuffPass());
        aim = owner.own(new AimPass());
        marks = owner.own(new MarksPass());
        sky = owner.own(new SkyPass());
        patches = owner.own(BuiltIn.patches());
    }

    /** The driver's name for the device that draws. */
    public String device() {
        return context.renderer();
    }

    /** How many OpenGL objects there are in its context. */
    public int objects() {
        return context.objects();
    }

    /** Takes a shot and, unless it is sample 0, averages it with those before. */
    public void draw(World world, Shot shot) {
        draw(world, Eye.of(shot.camera(), world), shot, Laps.NONE);
    }

    /** The same from an eye that may have been placed in another world. */
    public void draw(World world, Eye eye, Shot shot, Laps laps) {
        Scene scene = upload(world, new Lens(eye, shot), laps);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        drawMaps(scene, laps);
        drawSolids(scene, laps);
        drawVeils(scene, laps);
        glDisable(GL_DEPTH_TEST);
        marks.draw(scene);
        film.end(shot);
        glFlush();
        laps.lap("Marks");
    }

    private Scene upload(World world, Lens lens, Laps laps) {
        Outlook outlook = Outlook.of(world, lens.eye());
        Light light = sky.light(world, outlook);
        laps.lap("Light");
        windTextures.update(world);
        seaTextures.update(world);
        landTextures.update(world, light);

        List<PlacedShip> inSight = world.fleet().vessels().stream()
                .map(vessel -> PlacedShip.of(vessel, world.fleet()))
                .filter(ship -> lens.sees(ship.centre(), WAKE_RADII * ship.radius()))
                .toList();
        laps.lap("Uploads");
        return new Scene(
                world, outlook.weather(), lens, light, seaTextures, landTextures, patches, windTextures, wash, inSight);
    }

    /** Draws what the later passes look up. */
    private void drawMaps(Scene scene, Laps laps) {
        Shot shot = scene.lens().shot();
        turns.next(scene);
        if (turns.mirrorIsDue()) {
            ships.drawShadows(scene);
        }
        laps.lap("Shadows");
        if (turns.washIsDue()) {
            wash.draw(scene, ships.shadows());
        }
        laps.lap("Wakes");
        weather.prepare(scene);
        laps.lap("Spray and rain");
        int shrink = shot.samples() > 1 ? 1 : 2;
        if (turns.mirrorIsDue()) {
            mirror.clear(shot.width() / shrink + 1, shot.height() / shrink + 1);
            ships.drawMirrored(scene);
            land.drawMirrored(scene);
        }
        laps.lap("Mirror");
    }

    private void drawSolids(Scene scene, Laps laps) {
        Shot shot = scene.lens().shot();

        film.frame().clear(shot.width(), shot.height());
        ships.drawSolids(scene);
        laps.lap("Ships");
        hits.drawInto(shot.width(), shot.height());
        land.find(scene);
        laps.lap("Land");
        grid.draw(scene);
        laps.lap("Water's grid");

        film.frame().drawInto(shot.width(), shot.height());
        land.shade(scene, hits.texture());
        laps.lap("Land");
        water.draw(scene, hits.texture(), mirror.texture());
        laps.lap("Water");
        plants.draw(scene);
        laps.lap("Plants");
        sky.draw(scene);
        laps.lap("Sky");
    }

    /** Draws what is blended over the picture. */
    private void drawVeils(Scene scene, Laps laps) {
        Shot shot = scene.lens().shot();
        aim.draw(scene, hits.texture());
        ships.drawRopes(scene);
        laps.lap("Ropes");
        if (shot.display() == Display.ALL) {
            puffs.draw(scene);
            weather.draw(scene);
        } else if (shot.display() == Display.GRID) {
            grid.drawWires(scene);
        }
        laps.lap("Spray and rain");
    }

    /** Copies out what has been drawn, stretched to the picture's size. */
    public void read(Picture picture) {
        film.read(picture);
        GlContext.check();
    }

    /** What {@code hit.frag} noted for each pixel of the last shot. */
    float[] hits() {
        return hits.readFloats();
    }

    /** The finished picture of a world that stands still. */
    public Picture still(World world, Shot shot) {
        int samples = world.quality().stillSamples();
        for (int sample = 0; sample < samples; sample++) {
            draw(world, shot.asSample(sample, samples));
        }
        Picture picture = new Picture(shot.width(), shot.height());
        read(picture);
        return picture;
    }

    @Override
    public void close() {
        owner.close();
        if (ownsContext) {
            context.close();
        }
    }
}

package spindrift.renderer;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFlush;

import java.util.List;
import java.util.function.Consumer;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.ToneMapper;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.camera.CameraPose;
import spindrift.renderer.effects.ParticlePass;
import spindrift.renderer.effects.RainPass;
import spindrift.renderer.effects.SpindriftPass;
import spindrift.renderer.effects.SurfSprayPass;
import spindrift.renderer.frame.DisplayMode;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.frame.FrameSettings;
import spindrift.renderer.frame.GpuTimer;
import spindrift.renderer.frame.LookUniforms;
import spindrift.renderer.frame.Looks;
import spindrift.renderer.frame.Projection;
import spindrift.renderer.frame.UniformSource;
import spindrift.renderer.frame.WindUniforms;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.GlContext;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.NoGlException;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.land.PlantPass;
import spindrift.renderer.land.TerrainPass;
import spindrift.renderer.land.TerrainTextures;
import spindrift.renderer.lighting.Lighting;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.renderer.occlusion.SkyOcclusionTexture;
import spindrift.renderer.overlays.GunAimPass;
import spindrift.renderer.overlays.OverlayPass;
import spindrift.renderer.post.PostPass;
import spindrift.renderer.post.RadianceImage;
import spindrift.renderer.post.SampleAccumulator;
import spindrift.renderer.scatter.ScatterPass;
import spindrift.renderer.ships.ShipPass;
import spindrift.renderer.ships.VisibleShip;
import spindrift.renderer.ships.WakeMap;
import spindrift.renderer.sky.LocalWeather;
import spindrift.renderer.sky.RainShaftPass;
import spindrift.renderer.sky.SkyPass;
import spindrift.renderer.surf.SurfTextures;
import spindrift.renderer.underwater.Submersion;
import spindrift.renderer.underwater.UnderwaterPass;
import spindrift.renderer.water.CascadeTextures;
import spindrift.renderer.water.WaterGeometryPass;
import spindrift.renderer.water.WaterShadingPass;
import spindrift.simulation.io.image.ArgbImage;
import spindrift.simulation.world.World;
import spindrift.simulation.world.WorldSnapshot;

/** Draws a snapshot of a world by running each pass in order. One thread must create, use and close it. */
public final class Renderer implements AutoCloseable {
    private final GlContext context;
    private final boolean ownsContext;
    private final boolean softwareDriver;
    private final MapUpdateSchedule schedule = new MapUpdateSchedule();
    private final GlResources resources = new GlResources();

    private final SampleAccumulator accumulator = resources.add(new SampleAccumulator());
    private final PostPass post = resources.add(new PostPass(accumulator.frame()));
    private final FrameBuffer reflection = resources.add(FrameBuffer.withDepth(Texture.Format.RGBA8));
    private final FrameBuffer gBuffer = resources.add(accumulator.frame().sharingDepth(Texture.Format.RGBA32F));

    private final CascadeTextures cascadeTextures = resources.add(new CascadeTextures());
    private final TerrainTextures terrainTextures = resources.add(new TerrainTextures());
    private final SurfTextures surfTextures = resources.add(new SurfTextures());
    private final SkyOcclusionTexture skyOcclusion = resources.add(new SkyOcclusionTexture());
    private final WindUniforms windUniforms = resources.add(new WindUniforms());
    private final WakeMap wakeMap = resources.add(new WakeMap());

    private final ShipPass ships = resources.add(new ShipPass());
    private final TerrainPass terrain = resources.add(new TerrainPass());
    private final ScatterPass scatter = resources.add(new ScatterPass());
    private final PlantPass plants = resources.add(new PlantPass());
    private final WaterGeometryPass waterGeometry = resources.add(new WaterGeometryPass());
    private final WaterShadingPass waterShading = resources.add(new WaterShadingPass());
    private final ParticlePass particles = resources.add(new ParticlePass());
    private final SpindriftPass spindrift = resources.add(new SpindriftPass());
    private final SurfSprayPass surfSpray = resources.add(new SurfSprayPass());
    private final RainPass rain = resources.add(new RainPass());
    private final RainShaftPass rainShafts = resources.add(new RainShaftPass());
    private final UnderwaterPass underwater = resources.add(new UnderwaterPass());
    private final GunAimPass gunAim = resources.add(new GunAimPass());
    private final OverlayPass overlays = resources.add(new OverlayPass());

    // These come last, because they wait for noise that is generated in the background.
    private final SkyPass sky = resources.add(new SkyPass());
    private final Texture patchNoise = resources.add(NoiseTextures.patches());

    /** Opens an OpenGL context of its own. */
    public static Renderer open() throws NoGlException {
        NoiseTextures.startGenerating();
        return new Renderer(GlContext.open(), true);
    }

    private Renderer(GlContext context, boolean ownsContext) {
        this.context = context;
        this.ownsContext = ownsContext;
        softwareDriver = context.isSoftware();
    }

    /** Returns a second renderer, so that two worlds can be drawn alternately without uploading again. Close it first. */
    public Renderer inSameContext() {
        return new Renderer(context, false);
    }

    /** Returns the driver's name for the device that draws. */
    public String device() {
        return context.renderer();
    }

    /** Returns how many OpenGL objects there are in its context. */
    public int glObjectCount() {
        return context.objectCount();
    }

    /** Returns the finished picture of a paused world: the mean of several samples. */
    public ArgbImage still(World world, SceneAssets assets, FrameSettings settings) {
        drawSamples(world, assets, settings, frame -> {});
        ArgbImage picture = new ArgbImage(settings.width(), settings.height());
        read(picture);
        return picture;
    }

    /**
     * Returns a still as linear radiance times the exposure, with no bloom, tone curve or overlays. A view that shows
     * data has its values as they are.
     */
    public RadianceImage linearStill(World world, SceneAssets assets, FrameSettings settings) {
        RadianceImage mean = new RadianceImage(settings.width(), settings.height());
        double weight = 1.0 / world.quality().stillSamples();
        drawSamples(world, assets, settings, frame -> post.addSceneTo(mean, frame, weight));
        GlContext.check();
        return mean;
    }

    private void drawSamples(
            World world, SceneAssets assets, FrameSettings settings, Consumer<FrameContext> afterSample) {
        WorldSnapshot snapshot = world.snapshot();
        CameraPose camera = CameraPose.of(settings.camera(), world);
        int samples = world.quality().stillSamples();
        for (int sample = 0; sample < samples; sample++) {
            Projection projection = new Projection(camera, settings.asSample(sample, samples));
            afterSample.accept(drawFrame(snapshot, assets, projection, GpuTimer.NONE));
        }
    }

    /** Draws one frame of a world as it is now. */
    public void draw(World world, SceneAssets assets, FrameSettings settings) {
        draw(world.snapshot(), assets, CameraPose.of(settings.camera(), world), settings, GpuTimer.NONE);
    }

    /** Draws one frame and, unless it is sample 0, averages it with those before. */
    public void draw(
            WorldSnapshot world, SceneAssets assets, CameraPose camera, FrameSettings settings, GpuTimer timer) {
        drawFrame(world, assets, new Projection(camera, settings), timer);
    }

    /** A software driver fills 8 bits much faster than floats. The scene's shaders have only the standard curve. */
    private boolean prefersDirectOutput(WorldSnapshot world, FrameSettings settings) {
        return softwareDriver
                && settings.isFast(world.quality())
                && world.preset().get(Preset.SKY).get(Sky.TONE_MAPPER) == ToneMapper.STANDARD;
    }

    private FrameContext drawFrame(WorldSnapshot world, SceneAssets assets, Projection projection, GpuTimer timer) {
        FrameSettings settings = projection.settings();
        boolean direct = prefersDirectOutput(world, settings) && Submersion.of(world, projection) == Submersion.NONE;
        post.setHdr(settings.displayMode().isRadiance() && !direct);
        FrameContext frame = upload(world, assets, projection, timer);
        List<VisibleShip> visible = VisibleShip.cull(world, frame.projection(), softwareDriver);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        drawMaps(frame, assets, visible, timer);
        drawOpaque(frame, assets, visible, timer);
        if (Submersion.of(frame) != Submersion.FULL) {
            drawTransparent(frame, visible, timer);
        }
        drawUnderwater(frame, assets, timer);
        glDisable(GL_DEPTH_TEST);
        // The scene is complete in post.scene(). A pass that changes the light of the whole picture goes here.
        post.draw(frame);
        timer.mark("Post");
        gunAim.draw(frame, gBuffer.texture());
        overlays.draw(frame, visible);
        accumulator.accumulate(settings);
        glFlush();
        timer.mark("Marks");
        return frame;
    }

    private FrameContext upload(WorldSnapshot world, SceneAssets assets, Projection projection, GpuTimer timer) {
        LocalWeather local = LocalWeather.of(world, projection.cameraPose());
        boolean fast = projection.settings().isFast(world.quality());
        Lighting lighting = sky.lighting(world, local, assets.sky(), fast);
        Looks looks = Looks.of(world.preset(), assets.looks());
        timer.mark("Light");
        windUniforms.update(world);
        cascadeTextures.update(world);
        surfTextures.update(world);
        terrainTextures.update(
                assets.land(),
                world.preset().get(Preset.FORCE),
                lighting.daylight().sunDirection(),
                fast);
        timer.mark("Uploads");
        List<UniformSource> shared = List.of(
                program -> cascadeTextures.applyTo(program, world),
                program -> terrainTextures.applyTo(program, assets.land()),
                program -> surfTextures.applyTo(program, world),
                program ->
                        skyOcclusion.applyTo(program, assets.scatterAndProbes().occlusion()),
                new LookUniforms(looks)::applyTo,
                program -> windUniforms.applyTo(program, world),
                this::applyPatchNoise,
                post::applyTo,
                wakeMap::applyTo);
        boolean hasSkyProbes = !assets.scatterAndProbes().occlusion().isEmpty();
        return new FrameContext(world, local.weather(), looks, projection, lighting, hasSkyProbes, shared);
    }

    private void applyPatchNoise(ShaderProgram program) {
        if (program.includes("noise/patch-noise.glsl")) {
            program.set("patchNoise", patchNoise);
        }
    }

    /** Draws the textures that later passes read. */
    private void drawMaps(FrameContext frame, SceneAssets assets, List<VisibleShip> visible, GpuTimer timer) {
        schedule.startFrame(frame, assets, visible);
        if (schedule.isReflectionDue()) {
            ships.drawShadows(frame, visible);
        }
        timer.mark("Shadows");
        if (schedule.isWakeMapDue()) {
            wakeMap.draw(frame, visible, ships.shadows());
        }
        timer.mark("Wakes");
        spindrift.computePositions(frame);
        timer.mark("Spray and rain");
        if (schedule.isReflectionDue()) {
            FrameSettings settings = frame.settings();
            int divisor = settings.samples() > 1 ? 1 : 2;
            reflection.clear(settings.width() / divisor + 1, settings.height() / divisor + 1);
            ships.drawReflections(frame, visible);
            assets.land().ifPresent(land -> terrain.drawReflection(frame, land));
        }
        timer.mark("Mirror");
    }

    private void drawOpaque(FrameContext frame, SceneAssets assets, List<VisibleShip> visible, GpuTimer timer) {
        int width = frame.settings().width();
        int height = frame.settings().height();
        post.clearScene(width, height);
        ships.drawSolids(frame, visible);
        underwater.copyShips(frame);
        timer.mark("Ships");

        gBuffer.bind(width, height);
        assets.land().ifPresent(land -> terrain.drawGeometry(frame, land));
        timer.mark("Land");
        waterGeometry.draw(
                frame, frame.settings().displayMode() == DisplayMode.ALL && Submersion.of(frame) == Submersion.NONE);
        timer.mark("Water's grid");

        post.scene().bind(width, height);
        if (Submersion.of(frame) == Submersion.FULL) {
            return;
        }
        if (assets.land().isPresent()) {
            terrain.shade(frame, gBuffer.texture());
            scatter.drawShadows(frame, assets.scatterAndProbes().scatters(), gBuffer.texture());
        }
        timer.mark("Land");
        waterShading.draw(
                frame, assets.land().map(LandAssets::settings), assets.foam(), gBuffer.texture(), reflection.texture());
        timer.mark("Water");
        assets.land().ifPresent(land -> plants.draw(frame, land));
        scatter.draw(frame, assets.scatterAndProbes().scatters());
        timer.mark("Plants");
        sky.draw(frame);
        timer.mark("Sky");
    }

    private void drawTransparent(FrameContext frame, List<VisibleShip> visible, GpuTimer timer) {
        ships.drawRopes(frame, visible);
        timer.mark("Ropes");
        if (frame.settings().displayMode() == DisplayMode.ALL) {
            rainShafts.draw(frame);
            particles.draw(frame);
            surfSpray.draw(frame);
            spindrift.draw(frame);
            rain.draw(frame);
        } else if (frame.settings().displayMode() == DisplayMode.GRID) {
            waterGeometry.drawWireframe(frame);
        }
        timer.mark("Spray and rain");
    }

    private void drawUnderwater(FrameContext frame, SceneAssets assets, GpuTimer timer) {
        if (Submersion.of(frame) == Submersion.NONE) {
            return;
        }
        UniformSource waterInputs = program -> waterShading.applyTo(
                program,
                frame,
                assets.land().map(LandAssets::settings),
                assets.foam(),
                gBuffer.texture(),
                reflection.texture());
        underwater.draw(frame, post.scene(), waterGeometry, waterInputs);
        timer.mark("Water");
    }

    /** Copies out what has been drawn, scaled to the picture's size. */
    public void read(ArgbImage picture) {
        accumulator.read(picture);
        GlContext.check();
    }

    /** Returns the four floats that {@code gbuffer.frag} wrote for each pixel of the last frame. */
    public float[] readGBuffer() {
        return gBuffer.readFloats();
    }

    @Override
    public void close() {
        resources.close();
        if (ownsContext) {
            context.close();
        }
    }
}

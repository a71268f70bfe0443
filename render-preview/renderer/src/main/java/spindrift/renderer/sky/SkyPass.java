package spindrift.renderer.sky;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.renderer.frame.FrameContext;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.ShaderVariants;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.lighting.CloudTravel;
import spindrift.renderer.lighting.Daylight;
import spindrift.renderer.lighting.Lighting;
import spindrift.simulation.world.WorldSnapshot;

/** Draws the sky, keeps the small maps of it that water and haze read, and gives every other pass its light. */
public final class SkyPass implements GlObject {
    private static final int HAZE_MAP_SIZE = 128;

    private final GlResources resources = new GlResources();
    private final FullScreenTriangle screen = resources.add(new FullScreenTriangle());
    private final ShaderVariants backgroundShader =
            resources.add(new ShaderVariants("gl/full-screen.vert", "sky/sky.frag"));
    private final ShaderVariants reflectionShader =
            resources.add(new ShaderVariants("gl/full-screen.vert", "sky/reflection-map.frag"));
    private final ShaderVariants hazeShader =
            resources.add(new ShaderVariants("gl/full-screen.vert", "sky/haze-map.frag"));
    private final FrameBuffer reflectionMap =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA8, Texture.Sampling.CLAMP_MIPMAPPED));
    private final FrameBuffer hazeMap =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA32F, Texture.Sampling.CLAMP));
    private final SkySource procedural = resources.add(new ProceduralSky(screen));
    private final SkySource panorama = resources.add(new PanoramaSky());
    private SkySource source = procedural;
    private @Nullable SkyInputs inputs;

    /** What the reflection map was drawn from. */
    private @Nullable SkyInputs reflected;

    private CloudTravel reflectedTravel = CloudTravel.NONE;

    /** Whether the sky was last updated for a fast frame. */
    private boolean approximate;

    private @Nullable Daylight daylight;

    /** Returns the frame's lighting, after drawing the maps again if the sky or the weather has changed. In a storm both change in every frame, so a fast frame lets the reflection map lag a little. */
    public Lighting lighting(
            WorldSnapshot world, LocalWeather local, Optional<PanoramaImage> image, boolean fastFrame) {
        SkyInputs latest = SkyInputs.of(world.preset(), world.quality(), local.weather(), image);
        boolean changed = !latest.equals(inputs) || (approximate && !fastFrame);
        if (changed || daylight == null) {
            source = image.isPresent() ? panorama : procedural;
            daylight = source.update(latest, fastFrame).tinted(latest.sunFactor(), latest.skyTint());
            inputs = latest;
        }
        Lighting lighting = new Lighting(
                daylight,
                Daylight.visibility(local.weather()),
                reflectionMap.texture(),
                hazeMap.texture(),
                Math.pow(2, local.exposure()),
                CloudySkyLight.shadows(latest),
                CloudTravel.of(world));
        if (changed) {
            approximate = fastFrame;
            drawHazeMap(lighting);
        }
        // The clouds stand still in a fast frame's reflections, which saves drawing the map in every frame.
        CloudTravel travel = latest.hasLowClouds() && !fastFrame ? lighting.cloudTravel() : CloudTravel.NONE;
        boolean outdated = changed && (!fastFrame || reflected == null || !latest.isCloseTo(reflected));
        if (outdated || !travel.equals(reflectedTravel)) {
            drawReflectionMap(latest.reflectionMapSize(), lighting.withCloudTravel(travel));
            reflected = latest;
            reflectedTravel = travel;
        }
        return lighting;
    }

    private void drawHazeMap(Lighting lighting) {
        hazeMap.bind(HAZE_MAP_SIZE, HAZE_MAP_SIZE);
        use(hazeShader, lighting).set("fastFrame", false);
        screen.draw();
    }

    private void drawReflectionMap(int size, Lighting lighting) {
        reflectionMap.bind(size, size);
        use(reflectionShader, lighting).set("fastFrame", false);
        screen.draw();
        reflectionMap.texture().generateMipmaps();
    }

    /** Fills the pixels that nothing has been drawn over. */
    public void draw(FrameContext frame) {
        frame.applyTo(use(backgroundShader, frame.lighting()));
        screen.draw();
    }

    private ShaderProgram use(ShaderVariants shaders, Lighting lighting) {
        SkyInputs sky = Objects.requireNonNull(inputs);
        ShaderProgram program = shaders.use(
                source.macro(), sky.hasLowClouds() ? "LOW_CLOUDS" : "NO_LOW_CLOUDS", sky.isNight() ? "NIGHT" : "DAY");
        lighting.applyTo(program);
        source.applyTo(program);
        sky.applyTo(program);
        return program;
    }

    @Override
    public void close() {
        resources.close();
    }
}

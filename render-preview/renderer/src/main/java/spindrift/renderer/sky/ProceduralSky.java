package spindrift.renderer.sky;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spindrift.renderer.gl.FrameBuffer;
import spindrift.renderer.gl.FullScreenTriangle;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.lighting.Daylight;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.simulation.cache.Memoized;

/** The built-in sky: an atmosphere, with clouds from a dome that is ray-marched only once. */
final class ProceduralSky implements SkySource {
    private static final int DOME_WIDTH = 2048;
    private static final int DOME_HEIGHT = 320;

    /** The clear sky takes milliseconds to compute, so a fast frame rounds the sun's height for it to this many degrees. */
    private static final double SUN_HEIGHT_STEP = 0.125;

    private final GlResources resources = new GlResources();
    private final Texture cloudNoise = resources.add(NoiseTextures.clouds());
    private final FrameBuffer dome =
            resources.add(FrameBuffer.withoutDepth(Texture.Format.RGBA16F, Texture.Sampling.REPEAT));
    private final Texture atmosphereTable = resources.add(
            new Texture(Texture.Format.RGBA32F, Texture.Sampling.CLAMP, ClearSkyTable.COLUMNS, ClearSkyTable.ROWS));
    private final Memoized<Double, ClearSkyTable> clearSky = new Memoized<>(ClearSkyTable::sunlit);
    private @Nullable CloudySkyLight sky;

    ProceduralSky(FullScreenTriangle screen) {
        try (ShaderProgram domeShader = new ShaderProgram("gl/full-screen.vert", "sky/cloud-dome.frag")) {
            dome.bind(DOME_WIDTH, DOME_HEIGHT);
            domeShader.use().set("cloudNoise", cloudNoise);
            screen.draw();
        }
    }

    @Override
    public String macro() {
        return "PROCEDURAL_SKY";
    }

    @Override
    public Daylight update(SkyInputs inputs, boolean fastFrame) {
        double tableHeight = fastFrame
                ? SUN_HEIGHT_STEP * Math.rint(inputs.litSunHeight() / SUN_HEIGHT_STEP)
                : inputs.litSunHeight();
        sky = new CloudySkyLight(clearSky.get(tableHeight), inputs);
        atmosphereTable.upload(sky.atmosphereTexels());

        return sky.daylight();
    }

    @Override
    public void applyTo(ShaderProgram program) {
        program.set("atmosphereTable", atmosphereTable);
        program.set("cloudNoise", cloudNoise);
        program.set("cloudDome", dome.texture());
        Objects.requireNonNull(sky).applyTo(program);
        program.allowUnset("panorama", "panoramaBearing");
    }

    @Override
    public void close() {
        resources.close();
    }
}

package spindrift.renderer.land;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.GlResources;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;
import spindrift.renderer.noise.NoiseTextures;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.coast.ShoreMaps;
import spindrift.simulation.math.FloatGrid;

/** The land and its shore maps on the GPU. */
public final class TerrainTextures implements GlObject {
    /** What the shore map holds where there is no land: deep, far out, no foam and no shadow. */
    private static final float[] OPEN_SEA = {1e5f, 1e5f, 0, -1e5f};

    private static final double MAX_SHADOW_LAG_RADIANS = Math.toRadians(0.3);

    private final GlResources resources = new GlResources();
    private final Texture heights = resources.add(new Texture(Texture.Format.R32F, Texture.Sampling.CLAMP, 1, 1));
    private final Texture slopeMap =
            resources.add(new Texture(Texture.Format.RGBA8, Texture.Sampling.CLAMP_MIPMAPPED, 1, 1));
    private final Texture shore = resources.add(new Texture(Texture.Format.RGBA32F, Texture.Sampling.CLAMP, 1, 1));
    private final Supplier<Texture> groundNoise = Memoized.once(() -> resources.add(NoiseTextures.ground()));
    private final UploadOnChange<TerrainSlopeMap> heightmapUpload = new UploadOnChange<>(this::uploadHeightmap);
    private final UploadOnChange<Optional<ShoreInputs>> shoreUpload = new UploadOnChange<>(this::uploadShoreMaps);

    private final Memoized<ShadowInputs, FloatGrid> shadows =
            new Memoized<>(inputs -> TerrainShadowMap.of(inputs.shore, inputs.toSun));
    private Vector3dc shadowSun = new Vector3d();

    private record ShoreInputs(ShoreMaps shore, KeyedCoastalFoam.Blend foam, Vector3dc toSun) {}

    private record ShadowInputs(ShoreMaps shore, Vector3dc toSun) {}

    /** In a storm the sun and the coastal foam may change in every frame, so a fast frame lets the land's shadow lag a little. */
    public void update(Optional<LandAssets> land, double force, Vector3dc toSun, boolean fastFrame) {
        if (!fastFrame || toSun.distance(shadowSun) > MAX_SHADOW_LAG_RADIANS) {
            shadowSun = toSun;
        }
        land.map(LandAssets::slopeMap).ifPresent(heightmapUpload::set);
        shoreUpload.set(
                land.map(assets -> new ShoreInputs(assets.shore(), assets.foam().at(force), shadowSun)));
    }

    /** Sets the uniforms of {@code shore.glsl}, {@code terrain-height.glsl} and {@code ground-material.glsl}. */
    public void applyTo(ShaderProgram program, Optional<LandAssets> coast) {
        coast.ifPresent(land -> new TerrainUniforms(land).applyTo(program));
        if (program.includes("land/shore.glsl")) {
            program.set("shoreMap", shore);
            if (coast.isEmpty()) {
                program.set("shoreMapSize", 1);
            }
        }
        if (program.includes("land/terrain-height.glsl")) {
            coast.ifPresentOrElse(
                    land -> program.set("heightmap", heights),
                    () -> program.allowUnset("heightmap", "terrainExtent", "terrainHeightRange"));
        }
        if (program.includes("land/ground-material.glsl")) {
            coast.ifPresentOrElse(
                    land -> {
                        program.set("slopeMap", slopeMap);
                        program.set("groundNoise", groundNoise.get());
                    },
                    () -> program.allowUnset(
                            "slopeMap", "slopeMapRange", "groundNoise", "rockColor", "grassColor", "tide"));
        }
    }

    private void uploadHeightmap(TerrainSlopeMap uploaded) {
        FloatGrid samples = uploaded.map().samples();
        heights.resize(samples.columns(), samples.rows());
        heights.upload(samples.values());
        slopeMap.resize(samples.columns(), samples.rows());
        slopeMap.upload(uploaded.texels());
    }

    private void uploadShoreMaps(Optional<ShoreInputs> uploaded) {
        if (uploaded.isEmpty()) {
            shore.resize(1, 1);
            shore.upload(OPEN_SEA);
            return;
        }
        ShoreInputs shoreInputs = uploaded.get();
        List<FloatGrid> channels = List.of(
                shoreInputs.shore.effectiveDepths(),
                shoreInputs.shore.distances(),
                shoreInputs.foam.map(),
                shadows.get(new ShadowInputs(shoreInputs.shore, shoreInputs.toSun)));
        int size = channels.get(0).columns();
        float[] texels = new float[4 * size];
        shore.resize(size, size);
        shore.upload(row -> {
            for (int channel = 0; channel < channels.size(); channel++) {
                float[] values = channels.get(channel).values();
                for (int column = 0; column < size; column++) {
                    texels[4 * column + channel] = values[row * size + column];
                }
            }
            return texels;
        });
    }

    @Override
    public void close() {
        resources.close();
    }
}

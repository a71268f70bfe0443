package spindrift.preview.draw;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Shallows;
import spindrift.presets.coast.Surf;
import spindrift.presets.color.Rgb;
import spindrift.presets.color.Srgb;
import spindrift.presets.water.Water;
import spindrift.preview.asset.Plane;
import spindrift.preview.cache.Memo;
import spindrift.preview.coast.LandShadow;
import spindrift.preview.coast.Relief;
import spindrift.preview.coast.Shore;
import spindrift.preview.coast.Terrain;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Upload;
import spindrift.preview.scenery.Land;
import spindrift.preview.world.World;

/** The land and its shore maps on the GPU. */
final class LandTextures implements GlObject {
    /** What the shore map holds where there is no land: deep, far out, no foam and no shadow. */
    private static final float[] OPEN_SEA = {1e5f, 1e5f, 0, -1e5f};

    private final Owner owner = new Owner();
    private final Texture heights = owner.own(new Texture(Texture.Format.ONE_FLOAT, Texture.Use.TABLE, 1, 1));
    private final Texture relief = owner.own(new Texture(Texture.Format.BYTES, Texture.Use.MAP, 1, 1));
    private final Texture shore = owner.own(new Texture(Texture.Format.FLOATS, Texture.Use.TABLE, 1, 1));
    private final Supplier<Texture> ground = Memo.once(() -> owner.own(BuiltIn.ground()));
    private final Upload<Relief> shape = new Upload<>(this::sendShape);
    private final Upload<Optional<Lit>> maps = new Upload<>(this::sendMaps);

    private record Lit(Shore shore, Plane foam, Vector3dc toSun) {}

    void update(World world, Light light) {
        Optional<Land> land = world.scenery().land();
        land.map(Land::relief).ifPresent(shape::require);
        maps.require(land.map(
                found -> new Lit(found.shore(), found.foam(), light.daylight().sunDirection())));
    }

    /** Sets the uniforms of {@code shore.glsl}, {@code terrain.glsl} and {@code ground.glsl}. */
    void applyTo(Program program, World world) {
        program.set("shoreMap", shore);
        program.set(
                "shoreSize",
                world.scenery()
                        .land()
                        .map(land -> land.shore().terrain().size())
                        .orElse(1.0));
        program.set("sandColor", linear(world.preset().get(Preset.WATER).get(Water.BED_COLOR)));
        world.scenery().land().ifPresent(land -> applyTo(program, land));
    }

    private void applyTo(Program program, Land land) {
        Terrain terrain = land.shore().terrain();
        double spacing = terrain.width() / Math.max(1, heights.width() - 1);
        program.set("heightmap", heights);
        program.set("terrainExtent", terrain.width(), terrain.depth());
        program.set("terrainHeights", terrain.heights().low(), terrain.heights().high());
        program.set("reliefMap", relief);
        program.set("reliefSlope", land.relief().range() * terrain.heights().length() / spacing);
        program.set("groundMap", ground.get());
        program.set("rockColor", linear(land.coast().get(Coast.ROCK_COLOR)));
        program.set("grassColor", linear(land.coast().get(Coast.GRASS_COLOR)));
        Shallows shallows = land.coast().get(Coast.SHALLOWS);
        program.set("deepAt", shallows.get(Shallows.DEPTH));
        program.set("offshoreAt", shallows.get(Shallows.DISTANCE));
        program.set("lodDistance", shallows.get(Shallows.LOD_DISTANCE));
        program.set("surfAmount", land.coast().get(Coast.SURF).get(Surf.AMOUNT));
    }

    private static Vector3d linear(Rgb color) {
        return new Vector3d(Arrays.stream(color.channels()).map(Srgb::toLinear).toArray());
    }

    private void sendShape(Relief sent) {
        Plane samples = sent.map().samples();
        heights.resize(samples.columns(), samples.rows());
        heights.upload(samples.values());
        relief.resize(samples.columns(), samples.rows());
        relief.upload(sent.texels());
    }

    private void sendMaps(Optional<Lit> sent) {
        if (sent.isEmpty()) {
            shore.resize(1, 1);
            shore.upload(OPEN_SEA);
            return;
        }
        Lit lit = sent.get();
        List<Plane> channels =
                List.of(lit.shore.feltDepths(), lit.shore.distances(), lit.foam, LandShadow.of(lit.shore, lit.toSun));
        int size = lit.foam.columns();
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
        owner.close();
    }
}

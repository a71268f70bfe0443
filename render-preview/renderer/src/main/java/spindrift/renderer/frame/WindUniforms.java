package spindrift.renderer.frame;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.wind.Wind;
import spindrift.renderer.gl.GlObject;
import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.Uniforms;
import spindrift.renderer.gl.UploadOnChange;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.wind.WindField;
import spindrift.simulation.world.WorldSnapshot;

/** The wind field and the zones, as shaders take them. */
public final class WindUniforms implements GlObject {
    private static final int GUST_MAP_SIZE = 128;

    /** The air's travel is wrapped here, m, to keep a float exact. Rain hides the jump. */
    private static final double TRAVEL_WRAP_METRES = 20_000;

    private final Texture gustMap =
            new Texture(Texture.Format.RGBA8, Texture.Sampling.REPEAT_MIPMAPPED, GUST_MAP_SIZE, GUST_MAP_SIZE);

    private final UploadOnChange<WindField.Pattern> upload =
            new UploadOnChange<>(pattern -> gustMap.upload(gustTexels(pattern)));

    /** Returns the gust map. The red of a texel, in its lowest byte, is half the factor on the main wind. */
    private static int[] gustTexels(WindField.Pattern pattern) {
        int[] texels = new int[GUST_MAP_SIZE * GUST_MAP_SIZE];
        Arrays.setAll(texels, i -> (int) (127.5
                * pattern.at(
                        (i % GUST_MAP_SIZE + 0.5) / GUST_MAP_SIZE,
                        (Math.floorDiv(i, GUST_MAP_SIZE) + 0.5) / GUST_MAP_SIZE)));
        return texels;
    }

    public static void applyDirection(Uniforms program, Preset preset) {
        double from = Math.toRadians(preset.get(Preset.WIND).get(Wind.DIRECTION));
        program.set("downwind", -Math.sin(from), Math.cos(from));
    }

    public void update(WorldSnapshot world) {
        upload.set(world.wind().pattern());
    }

    /** Sets the uniforms of {@code wind.glsl} and {@code zones.glsl}. */
    public void applyTo(ShaderProgram program, WorldSnapshot world) {
        if (program.includes("frame/wind.glsl")) {
            applyWind(program, world);
        }
        if (program.includes("frame/zones.glsl")) {
            applyZones(program, world.sea().zones());
        }
    }

    private void applyWind(ShaderProgram program, WorldSnapshot world) {
        WindField field = world.wind();
        double lag = world.windLag();

        Vector3d travel = field.travel(lag);
        Vector3d corner = field.patchCorner(lag);
        applyDirection(program, world.preset());
        program.set(
                "windVelocity",
                field.speed() * field.downwind().x(),
                field.speed() * field.downwind().z());
        program.set("windTravel", travel.x % TRAVEL_WRAP_METRES, travel.z % TRAVEL_WRAP_METRES);
        program.set("gustMap", gustMap);
        double meanSpeed = Beaufort.windSpeed(world.preset().get(Preset.FORCE));
        program.set("gustMapOrigin", corner.x % field.patchTile(), corner.z % field.patchTile());
        program.set("gustMapSize", field.patchTile());
        program.set("windRatio", (field.speed() + 1) / (meanSpeed + 1));
    }

    /** Sets the uniforms of {@code zones.glsl}. */
    public static void applyZones(Uniforms program, WeatherZones zones) {
        List<WeatherZones.Disc> discs = zones.discs();
        program.setInt("zoneCount", discs.size());
        for (int i = 0; i < discs.size(); i++) {
            WeatherZones.Disc disc = discs.get(i);
            String zone = "zones[" + i + "].";
            program.set(zone + "centre", disc.x(), disc.z());
            program.set(zone + "radius", disc.radius());
            program.set(zone + "blend", disc.blend());
            program.set(zone + "waveScale", disc.waveScale());
        }
        // The elements past zoneCount are not read.
        program.allowUnset("zones");
    }

    @Override
    public void close() {
        gustMap.close();
    }
}

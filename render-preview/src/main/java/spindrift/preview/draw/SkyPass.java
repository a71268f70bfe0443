package spindrift.preview.draw;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.preview.Quality;
import spindrift.preview.camera.Outlook;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Variants;
import spindrift.preview.sky.Daylight;
import spindrift.preview.sky.Panorama;
import spindrift.preview.world.World;

/** Draws the sky, keeps the small maps of it that water and haze read, and gives every other pass its light. */
final class SkyPass implements GlObject {
    private static final int HAZE_MAP_SIZE = 128;

    private final Owner owner = new Owner();
    private final Screen screen = owner.own(new Screen());
    private final Variants backdrop = owner.own(new Variants("screen.vert", "sky.frag"));
    private final Variants mapper = owner.own(new Variants("screen.vert", "sky-map.frag"));
    private final Variants hazeMapper = owner.own(new Variants("screen.vert", "haze-map.frag"));
    private final Target map = owner.own(Target.flat(Texture.Format.BYTES, Texture.Use.MAP));
    private final Target hazeMap = owner.own(Target.flat(Texture.Format.FLOATS, Texture.Use.TABLE));
    private final Heavens cloudy = owner.own(new CloudyHeavens(screen));
    private final Heavens panorama = owner.own(new PanoramaHeavens());
    private @Nullable Conditions mapped;
    private @Nullable Daylight daylight;

    /** All that the maps depend on. */
    private record Conditions(Sky sky, WeatherKey weather, Optional<Panorama> image, Quality quality) {}

    /** Returns the world's light, first redrawing the maps if the sky or the weather has changed. */
    Light light(World world, Outlook outlook) {
        Sky sky = world.preset().get(Preset.SKY);
        Conditions conditions = new Conditions(
                sky.with(Sky.EXPOSURE, 0.0),
                outlook.weather().with(WeatherKey.FORCE, 0.0),
                world.scenery().sky(),
                world.quality());
        boolean changed = !conditions.equals(mapped);
        if (changed || daylight == null) {
            daylight = heavens(world).update(world, outlook.weather());
            mapped = conditions;
        }
        double exposure = Math.pow(2, outlook.exposure());
        Light light = new Light(
                daylight, Daylight.visibility(conditions.weather), map.texture(), hazeMap.texture(), exposure);
        if (changed) {
            hazeMap.drawInto(HAZE_MAP_SIZE, HAZE_MAP_SIZE);
            fill(hazeMapper, world, light);
            screen.draw();
            map.drawInto(world.quality().skyMapSize(), world.quality().skyMapSize());
            fill(mapper, world, light);
            screen.draw();
            map.texture().refreshMipmaps();
        }
        return light;
    }

    /** Fills whatever nothing has been drawn over. */
    void draw(Scene scene) {
        scene.applyTo(fill(backdrop, scene.world(), scene.light()));
        screen.draw();
    }

    private Program fill(Variants shaders, World world, Light light) {
        Program program = shaders.use(heavens(world).macro());
        light.applyTo(program);
        heavens(world).applyTo(program);
        return program;
    }

    private Heavens heavens(World world) {
        return world.scenery().sky().isPresent() ? panorama : cloudy;
    }

    @Override
    public void close() {
        owner.close();
    }
}

package spindrift.preview.draw;

import spindrift.presets.Preset;
import spindrift.presets.Sky;
import spindrift.presets.WeatherKey;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.sky.ClearSky;
import spindrift.preview.sky.Daylight;
import spindrift.preview.world.World;

/** Draws the sky, keeps the small map of it that the water reflects, and gives every other pass its light. */
final class SkyPass implements GlObject {
    private static final int DOME_WIDTH = 2048;
    private static final int DOME_HEIGHT = 320;

    private final Owner owner = new Owner();
    private final Screen screen = owner.own(new Screen());
    private final Program backdrop = owner.own(new Program("screen.vert", "sky.frag"));
    private final Program mapper = owner.own(new Program("screen.vert", "sky-map.frag"));
    private final Target map = owner.own(Target.flat(Texture.Format.BYTES, Texture.Use.MAP));
    private final Texture clouds = owner.own(BuiltIn.clouds());
    private final Target dome = owner.own(Target.flat(Texture.Format.HALF_FLOATS, Texture.Use.PANORAMA));
    private final Texture air =
            owner.own(new Texture(Texture.Format.FLOATS, Texture.Use.TABLE, ClearSky.COLUMNS, ClearSky.ROWS));

    private final Memo<Double, ClearSky> clearSky = new Memo<>(ClearSky::new);
    private final Memo<Conditions, Daylight> daylight = new Memo<>(this::relight);

    /** All that the map depends on. */
    private record Conditions(double sunHeight, double sunBearing, WeatherKey weather, int mapSize) {}

    SkyPass() {
        try (Program marcher = new Program("screen.vert", "cloud-dome.frag")) {
            dome.drawInto(DOME_WIDTH, DOME_HEIGHT);
            marcher.use().set("cloudMap", clouds);
            screen.draw();
        }
    }

    /** Returns the world's light, first redrawing the map if the sun or the weather has changed. */
    Light light(World world) {
        Sky sky = world.preset().get(Preset.SKY);
        Conditions conditions = new Conditions(
                sky.get(Sky.SUN_HEIGHT),
                sky.get(Sky.SUN_DIRECTION),
                world.preset().weather().with(WeatherKey.FORCE, 0.0),
                world.quality().skyMapSize());
        return new Light(daylight.get(conditions), air, map.texture(), Math.pow(2, sky.get(Sky.EXPOSURE)));
    }

    /** Fills whatever nothing has been drawn over. */
    void draw(Lens lens, Light light) {
        lens.applyTo(backdrop.use());
        light.applyTo(backdrop);
        backdrop.set("cloudMap", clouds);
        backdrop.set("cloudDome", dome.texture());
        screen.draw();
    }

    private Daylight relight(Conditions conditions) {
        Daylight lit = new Daylight(clearSky.get(conditions.sunHeight), conditions.sunBearing, conditions.weather);
        air.upload(lit.air());
        map.drawInto(conditions.mapSize, conditions.mapSize);
        new Light(lit, air, map.texture(), 1).applyTo(mapper.use());
        mapper.set("cloudMap", clouds);
        mapper.set("cloudDome", dome.texture());
        screen.draw();
        map.texture().refreshMipmaps();
        return lit;
    }

    @Override
    public void close() {
        owner.close();
    }
}

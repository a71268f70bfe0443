package spindrift.preview.draw;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.preview.cache.Memo;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Target;
import spindrift.preview.gl.Texture;
import spindrift.preview.sky.ClearSky;
import spindrift.preview.sky.CloudySky;
import spindrift.preview.sky.Daylight;
import spindrift.preview.world.World;

/** The built-in sky: an atmosphere, with clouds cut from a dome that is marched only once. */
final class CloudyHeavens implements Heavens {
    private static final int DOME_WIDTH = 2048;
    private static final int DOME_HEIGHT = 320;

    private final Owner owner = new Owner();
    private final Texture clouds = owner.own(BuiltIn.clouds());
    private final Target dome = owner.own(Target.flat(Texture.Format.HALF_FLOATS, Texture.Use.PANORAMA));
    private final Texture air =
            owner.own(new Texture(Texture.Format.FLOATS, Texture.Use.TABLE, ClearSky.COLUMNS, ClearSky.ROWS));
    private final Memo<Double, ClearSky> clearSky = new Memo<>(ClearSky::new);
    private Vector3dc sunOnClouds = new Vector3d();
    private double cover;
    private double overcast;

    CloudyHeavens(Screen screen) {
        try (Program marcher = new Program("screen.vert", "cloud-dome.frag")) {
            dome.drawInto(DOME_WIDTH, DOME_HEIGHT);
            marcher.use().set("cloudMap", clouds);
            screen.draw();
        }
    }

    @Override
    public String macro() {
        return "CLOUDY_SKY";
    }

    @Override
    public Daylight update(World world, WeatherKey weather) {
        Sky settings = world.preset().get(Preset.SKY);

        CloudySky sky =
                new CloudySky(clearSky.get(settings.get(Sky.SUN_HEIGHT)), settings.get(Sky.SUN_DIRECTION), weather);
        air.upload(sky.air());
        sunOnClouds = sky.sunOnClouds().mul(sky.daylight().adaptation(), new Vector3d());
        cover = weather.get(WeatherKey.CLOUD);
        overcast = sky.overcast();
        return sky.daylight();
    }

    @Override
    public void applyTo(Program program) {
        program.set("airTable", air);
        program.set("cloudMap", clouds);
        program.set("cloudDome", dome.texture());
        program.set("sunOnClouds", sunOnClouds);
        program.set("cloudCover", cover);
        program.set("overcast", overcast);
    }

    @Override
    public void close() {
        owner.close();
    }
}

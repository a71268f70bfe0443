package spindrift.preview.draw;

import spindrift.presets.Preset;
import spindrift.presets.sky.Sky;
import spindrift.presets.sky.WeatherKey;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Upload;
import spindrift.preview.sky.Daylight;
import spindrift.preview.sky.Panorama;
import spindrift.preview.world.World;

/** The artist's sky image. */
final class PanoramaHeavens implements Heavens {
    private final Texture image = new Texture(Texture.Format.HALF_FLOATS, Texture.Use.TILE, 1, 1);
    private final Upload<Panorama> upload = new Upload<>(panorama -> {
        image.resize(panorama.columns(), panorama.rows());
        image.upload(panorama::row);
    });
    private double bearing;

    @Override
    public String macro() {
        return "PANORAMA_SKY";
    }

    @Override
    public Daylight update(World world, WeatherKey weather) {
        Panorama panorama = world.scenery().sky().orElseThrow();
        upload.require(panorama);
        bearing = world.preset().get(Preset.SKY).get(Sky.IMAGE_BEARING);
        return Daylight.of(panorama, bearing);
    }

    @Override
    public void applyTo(Program program) {
        program.set("panorama", image);
        program.set("panoramaTurn", bearing / 360);
    }

    @Override
    public void close() {
        image.close();
    }
}

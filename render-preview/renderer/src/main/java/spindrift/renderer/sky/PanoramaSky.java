package spindrift.renderer.sky;

import spindrift.renderer.gl.ShaderProgram;
import spindrift.renderer.gl.Texture;
import spindrift.renderer.gl.UploadOnChange;
import spindrift.renderer.lighting.Daylight;

/** The artist's sky image. */
final class PanoramaSky implements SkySource {
    private final Texture image = new Texture(Texture.Format.RGBA16F, Texture.Sampling.REPEAT_MIPMAPPED, 1, 1);
    private final UploadOnChange<PanoramaImage> upload = new UploadOnChange<>(panorama -> {
        image.resize(panorama.columns(), panorama.rows());
        image.upload(panorama::row);
    });
    private double bearing;

    @Override
    public String macro() {
        return "PANORAMA_SKY";
    }

    @Override
    public Daylight update(SkyInputs inputs, boolean fastFrame) {
        PanoramaImage panorama = inputs.image().orElseThrow();
        upload.set(panorama);
        bearing = inputs.imageBearing();
        return panorama.daylight(bearing);
    }

    @Override
    public void applyTo(ShaderProgram program) {
        program.set("panorama", image);
        program.set("panoramaBearing", bearing / 360);
        program.allowUnset("atmosphereTable", "cloudNoise", "cloudDome", "sunOnClouds", "cloudCover", "overcast");
    }

    @Override
    public void close() {
        image.close();
    }
}

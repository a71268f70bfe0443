package spindrift.preview.draw;

import java.util.Map;
import spindrift.presets.Preset;
import spindrift.presets.form.Choice;
import spindrift.presets.form.Span;
import spindrift.presets.sky.WeatherKey;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Water;
import spindrift.preview.gl.GlObject;
import spindrift.preview.gl.Owner;
import spindrift.preview.gl.Program;
import spindrift.preview.gl.Texture;
import spindrift.preview.gl.Upload;
import spindrift.preview.gl.Variants;
import spindrift.preview.noise.Smooth;
import spindrift.preview.texture.FoamTexture;

/** Shades the pixels in which {@link GridPass} found water. */
final class WaterPass implements GlObject {
    /** The wind starts to draw foam out into streaks just under force 7, and does its most in a strong gale. */
    private static final Span STREAKING_FORCES = new Span(6, 9);

    private static final double MOST_STREAKING = 0.6;

    private final Owner owner = new Owner();
    private final Screen screen = owner.own(new Screen());
    private final Variants shaders = owner.own(new Variants("screen.vert", "water.frag"));
    private final RampTexture ramps = owner.own(new RampTexture());
    private final Texture foamMaps = owner.own(new Texture(Texture.Format.BYTES, Texture.Use.TILE, 1, 1));
    private final Upload<FoamTexture> foamUpload = new Upload<>(maps -> {
        foamMaps.resize(maps.size(), maps.size());
        foamMaps.upload(maps.texels());
    });

    /** Takes what {@code hit.frag} wrote, and the mirror image of ships and land. */
    void draw(Scene scene, Texture hits, Texture mirror) {
        foamUpload.require(scene.world().scenery().foam());
        Map<Matter, String> levels = scene.world().scenery().land().isPresent()
                ? Map.of(Matter.CLEAR_WATER, "CLEAR_WATER", Matter.OPAQUE_WATER, "OPAQUE_WATER")
                : Map.of(Matter.OPAQUE_WATER, "OPEN_SEA");
        String zones = scene.world().zones().discs().isEmpty() ? "NO_ZONES" : "ZONES";
        String rain = scene.weather().get(WeatherKey.RAIN) > 0 ? "RAIN" : "DRY";
        levels.forEach((matter, macro) -> {
            Program program = scene.applyTo(shaders.use(
                    macro, zones, rain, scene.lens().shot().display().macro()));
            ramps.applyTo(program, scene.world().preset().get(Preset.RAMPS));
            program.set("hits", hits);
            program.set("mirror", mirror);
            applyFoam(program, scene);
            applyLayers(program, scene);
            matter.shade(screen);
        });
    }

    private void applyFoam(Program program, Scene scene) {
        double force = scene.world().preset().get(Preset.FORCE);
        program.set("foamMaps", foamMaps);
        double size = scene.water().get(Water.FOAM_MAPS).get(FoamMaps.SIZE);
        program.set("foamSize", size);
        program.set("foamOctaves", Math.log(foamMaps.width() / size) / Math.log(2));
        program.set("streaking", MOST_STREAKING * Smooth.saturate(STREAKING_FORCES.fractionOf(force)));
        program.set("meanFoam", scene.world().surface().whitecapCover());
    }

    private static void applyLayers(Program program, Scene scene) {
        for (Layer layer : Layer.values()) {
            program.set(Choice.id(layer) + "On", scene.shows(layer) ? 1 : 0);
        }
        Water water = scene.water();
        program.set("diffuseStrength", water.get(Water.DIFFUSE));
        program.set("glitterStrength", water.get(Water.GLITTER));
        program.set("detailStrength", scene.shows(Layer.NORMAL) ? water.get(Water.DETAIL) : 0);
        program.set("reflectionStrength", water.get(Water.REFLECTION));
        program.set("refractionStrength", water.get(Water.REFRACTION));
        program.set("glowStrength", water.get(Water.GLOW));
        program.set("rain", scene.weather().get(WeatherKey.RAIN));
    }

    @Override
    public void close() {
        owner.close();
    }
}

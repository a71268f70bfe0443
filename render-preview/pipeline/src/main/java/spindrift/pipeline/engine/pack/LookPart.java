package spindrift.pipeline.engine.pack;

import java.util.List;
import java.util.stream.Stream;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.water.Layer;
import spindrift.presets.water.Layers;
import spindrift.presets.water.RampTexels;
import spindrift.presets.water.Ramps;
import spindrift.presets.water.Underwater;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;
import spindrift.renderer.effects.SpindriftPass;
import spindrift.renderer.frame.LookUniforms;
import spindrift.renderer.frame.Looks;
import spindrift.renderer.frame.WindUniforms;
import spindrift.renderer.land.LandAssets;
import spindrift.renderer.land.TerrainUniforms;
import spindrift.renderer.water.WaterUniforms;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.sea.WeatherZones;
import spindrift.simulation.wind.WindField;

/** The water's settings and ramps over force, with its zones and the pattern of its gusts. */
final class LookPart {
    private static final int ROWS_PER_FORCE = 4;
    private static final int GUST_MAP_SIZE = 128;

    private LookPart() {}

    static PackagePart of(Preset preset, SceneAssets assets) {
        Table table = new Table();
        Preset[] keyed = Stream.concat(Stream.of(preset), assets.looks().values().stream())
                .toArray(Preset[]::new);
        Memoized<List<Ramps>, RawImage> ramps = new Memoized<>(LookPart::rampImage);
        Wind wind = preset.get(Preset.WIND);
        for (double force : Table.forces(ROWS_PER_FORCE, keyed)) {
            Preset atForce = preset.atForce(force);
            Table.Row row = table.row(force);
            Looks looks = Looks.of(atForce, assets.looks());
            row.set("ramps", ramps.get(looks.allRamps()));
            new LookUniforms(looks).applyTo(row);
            new WaterUniforms(
                            atForce,
                            atForce.weather(),
                            assets.land().map(LandAssets::settings),
                            assets.foam().size())
                    .applyTo(row);
            assets.land().ifPresent(land -> new TerrainUniforms(land).applyTo(row));
            assets.scatterAndProbes().occlusion().applyTo(row);
            WindUniforms.applyZones(row, WeatherZones.of(atForce));
            WindUniforms.applyDirection(row, atForce);
            row.set("gustMapSize", WindField.PATCHES_PER_TILE * wind.get(Wind.PATCH_SIZE));
            Water water = atForce.get(Preset.WATER);
            row.set("spray", water.get(Water.LAYERS).get(Layers.of(Layer.FOAM)) ? water.get(Water.SPRAY) : 0);
            row.set("underwaterVisibility", water.get(Water.UNDERWATER).get(Underwater.VISIBILITY));

            row.set("gustContrast", wind.get(Wind.PATCHES));
            row.set("typicalWindSpeed", Beaufort.windSpeed(force));
        }
        PackagePart part = new PackagePart();
        table.addTo(part, "byForce");
        assets.land()
                .ifPresent(land ->
                        SurfPart.byForce(preset, land.coast().bed().surf()).addTo(part, "surfByForce"));
        sprayByWindSpeed().addTo(part, "byWindSpeed");
        part.json().put("gustDrift", WindField.PATCH_DRIFT);
        part.json().put("gustSlidePerSecond", WindField.PATCH_SLIDE_PER_SECOND);
        part.addTexture("gustMap", gustNoises(), true);
        return part;
    }

    private static RawImage rampImage(List<Ramps> looks) {
        return RawImage.of(
                RampTexels.ATLAS_COLUMNS,
                RampTexels.ROWS_PER_LOOK * looks.size(),
                RawImage.Format.RGBA8,
                RampTexels.atlas(looks));
    }

    /** Red and green are the two noises of the gust patches. */
    private static RawImage gustNoises() {
        float[] texels = new float[4 * GUST_MAP_SIZE * GUST_MAP_SIZE];
        for (int i = 0; i < texels.length / 4; i++) {
            double u = (i % GUST_MAP_SIZE + 0.5) / GUST_MAP_SIZE;
            double v = (Math.floorDiv(i, GUST_MAP_SIZE) + 0.5) / GUST_MAP_SIZE;
            texels[4 * i] = (float) WindField.firstNoise(u, v);
            texels[4 * i + 1] = (float) WindField.secondNoise(u, v);
        }
        return RawImage.of(GUST_MAP_SIZE, GUST_MAP_SIZE, RawImage.Format.RGBA16F, texels);
    }

    private static Table sprayByWindSpeed() {
        Table table = new Table();
        for (double force : Table.forces(2 * ROWS_PER_FORCE)) {
            double speed = Beaufort.windSpeed(force);
            table.row(speed).set("spray", SpindriftPass.strengthInWind(speed));
        }
        return table;
    }
}

package spindrift.pipeline.engine.pack;

import java.util.List;
import java.util.stream.Stream;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.water.RampTexels;
import spindrift.presets.water.Ramps;
import spindrift.presets.wind.Wind;
import spindrift.renderer.assets.SceneAssets;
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
            WindUniforms.applyZones(row, WeatherZones.of(atForce));
            WindUniforms.applyDirection(row, atForce);
            row.set("gustMapSize", WindField.PATCHES_PER_TILE * wind.get(Wind.PATCH_SIZE));
            row.set("typicalWindSpeed", Beaufort.windSpeed(force));
        }
        PackagePart part = new PackagePart();
        table.addTo(part, "byForce");
        part.json().put("gustDrift", WindField.PATCH_DRIFT);
        int[] gusts = WindUniforms.gustTexels(new WindField.Pattern(wind.get(Wind.PATCHES), 0));
        part.addTexture(
                "gustMap", RawImage.ofPacked(WindUniforms.GUST_MAP_SIZE, WindUniforms.GUST_MAP_SIZE, gusts), true);
        return part;
    }

    private static RawImage rampImage(List<Ramps> looks) {
        return RawImage.of(
                RampTexels.ATLAS_COLUMNS,
                RampTexels.ROWS_PER_LOOK * looks.size(),
                RawImage.Format.RGBA8,
                RampTexels.atlas(looks));
    }
}

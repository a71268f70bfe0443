package spindrift.pipeline.engine.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.Wake;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.ship.hull.HullShapeCache;
import tools.jackson.databind.JsonNode;

class ShipsPartTest {
    private static final SceneAssets ASSETS = SceneAssets.of(Preset.defaults());

    @Test
    void aPresetWithNoShipsOffersTheDefaultOne() {
        JsonNode ships = json(Preset.defaults().with(Preset.SHIPS, List.of())).get("ships");
        assertThat(ships.size()).isEqualTo(1);
        assertThat(ships.at("/0/name").asString()).isEqualTo("Lead");
        assertThat(ships.at("/0/length").asDouble()).isEqualTo(30);
    }

    @Test
    void aLadenShipsSpheresDisplaceItsMassAtItsSinkage() {
        Ship laden = Ship.FORM
                .defaults()
                .with(Ship.HULL, Hull.SLOOP)
                .update(Ship.BUOYANCY, buoyancy -> buoyancy.with(Buoyancy.MASS, 1.4));
        JsonNode part = json(Preset.defaults().with(Preset.SHIPS, List.of(laden)));
        JsonNode ship = part.at("/ships/0");
        double sinkage = ship.get("sinkage").asDouble();
        double volume = 0;
        for (JsonNode sphere : ship.get("spheres")) {
            double radius = sphere.get("radius").asDouble();
            double cap = radius + sinkage - sphere.at("/centre/1").asDouble();
            volume += Math.PI * cap * cap * (3 * radius - cap) / 3;
        }
        assertThat(sinkage).isGreaterThan(0.1);
        assertThat(volume * part.get("waterDensity").asDouble())
                .isCloseTo(ship.get("mass").asDouble(), withinPercentage(0.01));
    }

    @Test
    void eachDragPointNamesASphereOnItsOwnSide() {
        JsonNode ship = json(Preset.defaults()).at("/ships/0");
        assertThat(ship.get("drag")).isNotEmpty().allSatisfy(point -> {
            JsonNode sphere = ship.get("spheres").get(point.get("sphere").asInt());
            assertThat(sphere.at("/centre/0").asDouble()
                            * point.at("/position/0").asDouble())
                    .isGreaterThan(-1e-9);
        });
    }

    @Test
    void foamLivesLongerByItsSustain() {
        assertThat(foamLife(8) - foamLife(2)).isCloseTo(6, within(0.05));
    }

    @Test
    void theSameShipsAreEqualInputs() {
        assertThat(inputs(Preset.defaults().with(Preset.NAME, "Other"))).isEqualTo(inputs(Preset.defaults()));
    }

    private static double foamLife(double sustain) {
        return json(Preset.defaults().update(Preset.WAKE, wake -> wake.with(Wake.SUSTAIN, sustain)))
                .at("/byForce/columns/foamLife/values/0")
                .asDouble();
    }

    private static ShipsPart.Inputs inputs(Preset preset) {
        return ShipsPart.Inputs.of(preset, ASSETS, new HullShapeCache());
    }

    private static JsonNode json(Preset preset) {
        return ShipsPart.of(inputs(preset)).json();
    }
}

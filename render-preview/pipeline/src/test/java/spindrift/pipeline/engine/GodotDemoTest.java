package spindrift.pipeline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import spindrift.pipeline.engine.demo.DemoRoute;
import spindrift.presets.Preset;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.simulation.sea.SeaBed;
import spindrift.simulation.ship.hull.HullDimensions;

class GodotDemoTest {
    private static final Ship SHIP = Ship.FORM.defaults();
    private static final HullDimensions BRIG = HullDimensions.of(Hull.BRIG);

    @Test
    void aPresetsNameStaysOneString() {
        Map<String, byte[]> files = demo("Å \"b\"\n[node] \\ $1 {{force}}");
        String literal = "\"Å \\\"b\\\" [node] \\\\ $1 {{force}}\"";
        assertThat(text(files, "project.godot").lines()).contains("config/name=" + literal);
        assertThat(text(files, "demo.tscn").lines()).contains("titles = PackedStringArray(" + literal + ")");
    }

    @Test
    void numbersHaveNoExponent() {
        assertThat(GodotText.vector(1e7, -1e-9, 0.25)).isEqualTo("Vector3(10000000, 0, 0.25)");
    }

    @Test
    void everyFileThatASceneNamesIsWritten() {
        Map<String, byte[]> files = demo("Sea");
        files.putAll(GodotAddon.files());
        files.put("oceans/sea.spindrift", new byte[0]);
        List<String> named = Pattern.compile("\"res://([^\"]+)\"")
                .matcher(text(files, "demo.tscn") + text(files, "demo/ships/sea.tscn"))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(named).isNotEmpty().isSubsetOf(files.keySet());
    }

    @Test
    void aShipThatStartsOnLandIsGivenARouteAtSea() {
        SeaBed landToTheEast = new SeaBed() {
            @Override
            public double effectiveDepth(double x, double z) {
                return -groundHeight(x, z);
            }

            @Override
            public double groundHeight(double x, double z) {
                return x > -200 ? 10 : -50;
            }
        };
        DemoRoute route = DemoRoute.of(SHIP, BRIG, landToTheEast);
        double endX = route.start().x() + route.metres() * Math.sin(Math.toRadians(route.heading()));
        assertThat(route.metres()).isGreaterThan(1000);
        assertThat(Math.max(route.start().x(), endX)).isLessThan(-200 - BRIG.length());
    }

    private static Map<String, byte[]> demo(String name) {
        Preset preset = Preset.defaults().with(Preset.NAME, name);
        DemoRoute route = DemoRoute.of(SHIP, BRIG, SeaBed.NONE);
        return GodotDemo.files(List.of(new GodotDemo.Sea("oceans/sea.spindrift", preset, SHIP, BRIG, route)));
    }

    private static String text(Map<String, byte[]> files, String path) {
        return new String(Objects.requireNonNull(files.get(path)), StandardCharsets.UTF_8);
    }
}

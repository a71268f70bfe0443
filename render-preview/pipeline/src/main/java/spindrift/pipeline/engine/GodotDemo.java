package spindrift.pipeline.engine;

import static spindrift.pipeline.engine.GodotText.number;
import static spindrift.pipeline.engine.GodotText.quoted;
import static spindrift.pipeline.engine.GodotText.strings;
import static spindrift.pipeline.engine.GodotText.vector;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import spindrift.pipeline.engine.demo.DemoRoute;
import spindrift.pipeline.engine.demo.ShipGltf;
import spindrift.pipeline.engine.shader.GodotTranslator;
import spindrift.pipeline.engine.shader.ShaderLibrary;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.form.EnumType;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.Wind;
import spindrift.renderer.camera.Camera;
import spindrift.renderer.camera.CameraMode;
import spindrift.renderer.ships.mesh.ShipMeshes;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.ship.ShipCoefficients;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShape;
import spindrift.simulation.ship.hull.HullShapeCache;

/** The files of a Godot project that plays some packages: the sea, a ship that sails on it, and a force slider. */
final class GodotDemo {
    private static final String FOLDER = "demo/";

    /** The models are made with their sails square, or trimmed this far to either side. */
    private static final double TRIM = 0.85;

    private static final List<String> TRIM_NAMES = List.of("starboard-tack", "running", "port-tack");

    private final SortedMap<String, byte[]> files = new TreeMap<>();
    private final Map<String, byte[]> templates = ResourceFolder.read("godot/demo/templates/");

    /** A package, by its path from the project's root, and the ship that sails on it. */
    record Sea(String path, Preset preset, Ship ship, HullDimensions hull, DemoRoute route) {
        /** Takes the preset's first ship, or the default one if it has none. */
        static Sea of(String path, Preset preset, WorldAssets assets) {
            Ship ship = preset.get(Preset.SHIPS).stream().findFirst().orElseGet(Ship.FORM::defaults);
            HullDimensions hull =
                    new HullShapeCache().shapeOf(ship, assets.models()).dimensions();
            return new Sea(path, preset, ship, hull, DemoRoute.of(ship, hull, assets.bed()));
        }

        String shipScene() {
            return FOLDER + "ships/" + path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.')) + ".tscn";
        }
    }

    private GodotDemo() {}

    /** Returns the files by their paths from the project's root. The demo starts with the first sea. */
    static SortedMap<String, byte[]> files(List<Sea> seas) {
        GodotDemo demo = new GodotDemo();
        ResourceFolder.read("godot/demo/scripts/").forEach((name, content) -> demo.files.put(FOLDER + name, content));
        demo.addText(FOLDER + "ship_paint.gdshaderinc", GodotTranslator.translate(ShaderLibrary.SHIP_PAINT));
        demo.addProject(seas);
        seas.forEach(demo::addShip);
        return demo.files;
    }

    private void addProject(List<Sea> seas) {
        Sea first = seas.get(0);
        Camera view = CameraMode.ORBIT.camera();
        Map<String, String> values = new HashMap<>();
        values.put("title", quoted(first.preset.get(Preset.NAME)));
        values.put("package", quoted(resource(first.path)));
        values.put("force", number(first.preset.get(Preset.FORCE)));
        values.put("shipScene", quoted(resource(first.shipScene())));
        values.put("titles", strings(seas.stream().map(sea -> sea.preset.get(Preset.NAME))));
        values.put("packages", strings(seas.stream().map(sea -> resource(sea.path))));
        values.put("shipScenes", strings(seas.stream().map(sea -> resource(sea.shipScene()))));
        values.put("forceNames", strings(Beaufort.wholeForces().mapToObj(Beaufort::name)));
        values.put("bearing", number(view.bearing()));
        values.put("pitch", number(view.pitch()));
        addFromTemplate("project.godot", "project.godot", values);
        addFromTemplate("demo.tscn", "demo.tscn", values);
    }

    /** Adds the scene of a sea's ship. One with a custom model is drawn as its built-in hull, at the model's size. */
    private void addShip(Sea sea) {
        Ship ship = sea.ship;
        HullDimensions hull = sea.hull;
        DemoRoute route = sea.route;
        HullShape drawn = HullShape.of(ship.get(Ship.HULL));
        HullDimensions drawnHull = drawn.dimensions();
        ShipCoefficients coefficients = new ShipCoefficients(hull, ship);
        double windAngle = sea.preset.get(Preset.WIND).get(Wind.DIRECTION) - route.heading();
        double drive = coefficients.drive(Sails.FULL, Beaufort.windSpeed(sea.preset.get(Preset.FORCE)), windAngle);
        double scale = hull.length() / drawnHull.length();

        Map<String, String> values = new HashMap<>();
        values.put("model", quoted(resource(addModel(drawn, (int) Math.round(coefficients.trim(windAngle))))));
        values.put("modelScale", vector(hull.beam() / drawnHull.beam(), scale, scale));
        values.put("meshLength", number(drawnHull.length()));
        values.put("gunPorts", number(drawn.guns() > 1 ? drawn.guns() : 0));
        values.put("shipName", quoted(ship.get(Ship.NAME)));
        values.put("length", number(hull.length()));
        values.put("position", vector(route.start().x(), 0, route.start().z()));
        values.put("rotation", vector(0, -Math.toRadians(route.heading()), 0));
        values.put("routeMetres", number(route.metres()));
        values.put("startSpeed", number(coefficients.steadySpeed(drive)));
        values.put("boxSize", vector(hull.beam(), hull.draught() + hull.freeboard(), hull.length()));
        values.put("boxCentre", vector(0, (hull.freeboard() - hull.draught()) / 2, 0));
        addFromTemplate(sea.shipScene(), "ship.tscn", values);
    }

    /** Takes a tack of −1, 0 or 1, and returns the model's path. */
    private String addModel(HullShape shape, int tack) {
        String path = FOLDER + "models/" + EnumType.id(shape.builtIn()) + "-" + TRIM_NAMES.get(tack + 1) + ".glb";
        files.computeIfAbsent(path, unused -> ShipGltf.write(ShipMeshes.ship(shape), TRIM * tack));
        return path;
    }

    private void addFromTemplate(String path, String template, Map<String, String> values) {
        byte[] content = Objects.requireNonNull(templates.get(template + ".template"), template);
        addText(path, GodotText.fill(new String(content, StandardCharsets.UTF_8), values));
    }

    private void addText(String path, String text) {
        files.put(path, text.getBytes(StandardCharsets.UTF_8));
    }

    private static String resource(String path) {
        return "res://" + path;
    }
}

package spindrift.pipeline.engine.pack;

import java.util.List;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.presets.ship.Handling;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Sails;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.Wake;
import spindrift.renderer.assets.SceneAssets;
import spindrift.simulation.cache.Memoized;
import spindrift.simulation.particles.FoamAging;
import spindrift.simulation.particles.ParticlesSnapshot;
import spindrift.simulation.ship.Hydrostatics;
import spindrift.simulation.ship.ShipCoefficients;
import spindrift.simulation.ship.StartPlacement;
import spindrift.simulation.ship.hull.HullDimensions;
import spindrift.simulation.ship.hull.HullShapeCache;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** How each ship floats and sails, and the wake's settings over force. */
final class ShipsPart {
    private static final int ROWS_PER_FORCE = 4;
    private static final int AGING_TEXELS = 64;
    private static final int WIND_ANGLE_STEP = 5;

    /** Sails give their maximum drive in a wind of this many m/s, from this many degrees off the bow. */
    private static final double STRONG_WIND = 100;

    private static final double ABEAM = 90;

    /** All that the part is made from. */
    record Inputs(List<StartPlacement> ships, Wake wake) {
        /** A preset with no ships gets the default one. */
        static Inputs of(Preset preset, SceneAssets assets, HullShapeCache hulls) {
            List<Ship> listed = preset.get(Preset.SHIPS);
            List<StartPlacement> ships = (listed.isEmpty() ? List.of(Ship.FORM.defaults()) : listed)
                    .stream()
                            .map(ship -> StartPlacement.of(
                                    ship,
                                    hulls.shapeOf(ship, assets.world().models()).dimensions()))
                            .toList();
            return new Inputs(ships, preset.get(Preset.WAKE));
        }
    }

    private record Aging(double lifeSeconds, RawImage image) {}

    private ShipsPart() {}

    static PackagePart of(Inputs inputs) {
        PackagePart part = new PackagePart();
        part.json()
                .put("waterDensity", ShipCoefficients.WATER_DENSITY)
                .put("maxSlope", ShipCoefficients.MAX_SLOPE)
                .put("friction", ShipCoefficients.FRICTION)
                .put("sidePressure", ShipCoefficients.SIDE_PRESSURE)
                .put("keelPressure", ShipCoefficients.KEEL_PRESSURE)
                .put("waveMaking", ShipCoefficients.WAVE_MAKING);
        ArrayNode ships = part.json().putArray("ships");
        inputs.ships.forEach(ship -> describe(ship.ship(), ship.hydrostatics(), ships.addObject()));
        byForce(inputs.wake).addTo(part, "byForce");
        byWindAngle().addTo(part, "byWindAngle");
        return part;
    }

    private static void describe(Ship ship, Hydrostatics hydrostatics, ObjectNode json) {
        HullDimensions dimensions = hydrostatics.dimensions();
        ShipCoefficients coefficients = new ShipCoefficients(dimensions, ship);
        json.put("name", ship.get(Ship.NAME))
                .put("length", dimensions.length())
                .put("beam", dimensions.beam())
                .put("draught", dimensions.draught())
                .put("freeboard", dimensions.freeboard())
                .put("transom", dimensions.transom())
                .put("bluffness", dimensions.bluffness())
                .put("hullSpeed", dimensions.hullSpeed())
                .put("mass", hydrostatics.mass())
                .put("sinkage", hydrostatics.sinkage())
                .put("sinkingDamping", coefficients.sinkingDamping())
                .put("rollDamping", coefficients.rollDamping())
                .put("sailDrive", coefficients.drive(Sails.FULL, STRONG_WIND, ABEAM))
                .put("forwardDrag", ship.get(Ship.HANDLING).get(Handling.FORWARD_DRAG))
                .put("sideDrag", ship.get(Ship.HANDLING).get(Handling.SIDE_DRAG))
                .put("rudderResponse", coefficients.rudderResponse())
                .put("turnRate", coefficients.turnRate(Sails.FULL));
        PackagePart.putVector(json, "inertia", coefficients.inertia());
        PackagePart.putVector(json, "centreOfMass", hydrostatics.centreOfMass());
        PackagePart.putVector(json, "sailCentre", coefficients.sailCentre());
        ArrayNode spheres = json.putArray("spheres");
        for (Hydrostatics.Sphere sphere : hydrostatics.spheres()) {
            PackagePart.putVector(spheres.addObject().put("radius", sphere.radius()), "centre", sphere.centre());
        }
        ArrayNode drag = json.putArray("drag");
        for (ShipCoefficients.DragPoint point : coefficients.dragPoints()) {
            ObjectNode entry = drag.addObject()
                    .put("area", point.area())
                    .put("keel", point.keel())
                    .put("sphere", point.sphere());
            PackagePart.putVector(entry, "position", point.position());
            PackagePart.putVector(entry, "normal", point.normal());
        }
        ArrayNode probes = json.putArray("probes");
        for (ShipCoefficients.Probe probe : coefficients.probes()) {
            ObjectNode entry = probes.addObject().put("station", probe.station());
            PackagePart.putVector(entry, "position", probe.position());
            PackagePart.putVector(entry, "outward", probe.outward());
        }
    }

    private static Table byForce(Wake keyed) {
        Preset preset = Preset.defaults().with(Preset.WAKE, keyed);
        Memoized<Wake, Aging> agings = new Memoized<>(ShipsPart::aging);
        Table table = new Table();
        for (double force : Table.forces(ROWS_PER_FORCE, preset)) {
            Wake wake = preset.atForce(force).get(Preset.WAKE);
            Aging aging = agings.get(wake);
            Table.Row row = table.row(force);
            row.set("waveGain", wake.get(Wake.BOW_WAVE));
            row.set("foamGain", wake.get(Wake.DENSITY));
            row.set("kelvinGain", wake.get(Wake.KELVIN_WAVES));
            row.set("kelvinLength", wake.get(Wake.KELVIN_LENGTH));
            row.set("foamLife", aging.lifeSeconds);
            row.set("foamAging", aging.image);
            row.set("drive", relativeDrive(Beaufort.windSpeed(force), ABEAM));
        }
        return table;
    }

    /** The texels are spaced by the square root of the age, because young foam changes fastest. */
    private static Aging aging(Wake wake) {
        FoamAging aging = FoamAging.of(wake);
        float[] texels = new float[4 * AGING_TEXELS];
        for (int i = 0; i < AGING_TEXELS; i++) {
            ParticlesSnapshot.Foam foam = aging.at(Math.pow(i / (AGING_TEXELS - 1.0), 2));
            texels[4 * i] = (float) foam.radius();
            texels[4 * i + 1] = (float) foam.density();
            texels[4 * i + 2] = (float) foam.x();
            texels[4 * i + 3] = 1;
        }
        return new Aging(aging.lifeSeconds(), RawImage.of(AGING_TEXELS, 1, RawImage.Format.RGBA16F, texels));
    }

    private static Table byWindAngle() {
        Table table = new Table();
        for (int degrees = 0; degrees <= 180; degrees += WIND_ANGLE_STEP) {
            table.row(degrees).set("drive", relativeDrive(STRONG_WIND, degrees));
        }
        return table;
    }

    /** Returns the drive as a fraction of the maximum, which is the same for every hull. */
    private static double relativeDrive(double windSpeed, double degreesOffBow) {
        ShipCoefficients any = new ShipCoefficients(HullDimensions.of(Hull.BRIG), Ship.FORM.defaults());
        return any.drive(Sails.FULL, windSpeed, degreesOffBow) / any.drive(Sails.FULL, STRONG_WIND, ABEAM);
    }
}

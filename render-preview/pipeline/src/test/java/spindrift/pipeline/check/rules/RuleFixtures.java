package spindrift.pipeline.check.rules;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import spindrift.presets.Checks;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Surf;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Range;
import spindrift.presets.ramp.Ramp;
import spindrift.presets.ramp.Stop;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Orders;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.presets.water.Ramps;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Mount;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.simulation.TestImages;
import spindrift.simulation.TestModels;
import spindrift.simulation.TestPresets;
import spindrift.simulation.TestSounds;

/** For each rule, a preset that breaks it and no other, and a near miss. */
record RuleFixtures(Path folder, boolean broken) {
    private static final int RATE = 48_000;

    Preset of(String rule) throws IOException {
        Preset sea = TestPresets.at(7);
        Ship brig = TestPresets.anchored(Hull.BRIG, 0, 0, 90);
        return switch (rule) {
            case "height-falls" -> lastKey(sea, SeaKey.HEIGHT, either(3.95, 4));
            // A seventh of 350 m is 50 m, and of 105 m 15 m.
            case "too-steep" -> keys(sea, key(3, 105, either(15.2, 14.8), 0));
            case "surface-folds" -> lastKey(sea, SeaKey.CHOPPINESS, either(2.1, 1.6));
            case "foam-never-appears" -> TestPresets.withKey(sea, SeaKey.FOAM_AMOUNT, either(0, 0.01));
            case "foam-never-clears" -> lastKey(sea, SeaKey.FOAM_DECAY, either(0.03, 0.035));
            case "hard-shore-edge" -> opacity(flatBed(sea, 40), either(0.33, 0.26), 1);
            case "deep-not-opaque" -> opacity(flatBed(sea, 40), 0, either(0.8, 0.9));
            // The brig draws 2.8 m, and the troughs of a 2 m sea are 1 m deep at most.
            case "ship-aground" -> flatBed(keys(sea, key(5, 60, 2, 1)), either(3.1, 3.85));
            // Its beam is 8.2 m.
            case "ships-overlap" ->
                TestPresets.withShips(7, brig, TestPresets.anchored(Hull.BRIG, 5, either(8, 8.4), 270));
            // Fitted spheres are half under water.
            case "ship-sinks" -> TestPresets.withShips(7, loaded(brig, Buoyancy.MASS, either(2.05, 1.95)));
            case "ship-capsizes" ->
                TestPresets.withShips(
                                7,
                                loaded(
                                        brig.with(Ship.ORDERS, Orders.COURSE),
                                        Buoyancy.CENTRE_OF_MASS,
                                        new Pair(0, 1.6)))
                        .update(Preset.CHECKS, checks -> checks.with(Checks.FORCES, new Pair(0, either(12, 3))));
            case "rms-unreachable" -> table(sea, EmitterRow.of(-40, 20, 30), EmitterRow.of(either(-2, -5), 2, 6));
            case "emitter-never-plays" ->
                emitters(
                        sea,
                        Emitter.FORM
                                .defaults()
                                .with(Emitter.ON, Mount.NAMED_SHIP)
                                .with(Emitter.SHIP, broken ? "Leed" : "Lead"));
            case "interval-grows" -> table(sea, EmitterRow.of(-40, 20, 30), EmitterRow.of(-6, 20, either(31, 30)));
            // The table's shortest wait is 2 s.
            case "interval-too-short" -> playing(sea, tone("long.wav", either(2.1, 1.9), 0.5));
            // Each plays for half of its mean wait of 4 s.
            case "too-many-voices" ->
                emitters(
                        sea,
                        Collections.nCopies((int) either(260, 250), emitter(tone("half.wav", 2, 0.5)))
                                .toArray(Emitter[]::new));
            case "sound-clips" -> playing(sea, tone("loud.wav", 1, either(1.2, 1)));
            case "sound-silent" -> playing(sea, tone("faint.wav", 1, either(0.0008, 0.0012)));
            // A quarter of a period more leaves the sine at its top.
            case "loop-clicks" ->
                TestPresets.withSound(
                        sea,
                        sound -> sound.update(
                                WindSound.BREEZY,
                                layer -> layer.with(WindLayer.LOOP, tone("loop.wav", either(1.0025, 1), 0.5))));
            case "file-missing" -> playing(sea, tone("here.wav", 1, 0.5).replace("here", broken ? "gone" : "here"));
            case "file-case" -> playing(sea, tone("Creak.wav", 1, 0.5).replace("Creak", broken ? "creak" : "Creak"));
            case "file-unreadable" ->
                playing(
                        sea,
                        broken
                                ? Files.writeString(folder.resolve("text.wav"), "no sound")
                                        .toString()
                                : tone("tone.ogg", 1, 0.5));
            case "texture-missing" ->
                TestPresets.withShips(7, brig.update(Ship.MODEL, model -> model.with(ShipModel.FILE, barge())));
            case "heightmap-noise" ->
                flatBed(sea, 40, TestImages.raw(folder.resolve("shelf.r16"), 33, 33, (x, y) -> {
                    char sample = (char) (y < 2 ? 65_535 : 37 * (x + y));
                    return (broken ? Character.reverseBytes(sample) : sample) / 65_535.0;
                }));
            case "design-mismatch" -> lastKey(sea, SeaKey.HEIGHT, either(14.1, 14));
            default -> throw new AssertionError("No fixture for " + rule);
        };
    }

    private double either(double breaking, double nearMiss) {
        return broken ? breaking : nearMiss;
    }

    private static SeaKey key(double force, double length, double height, double choppiness) {
        return TestPresets.at(force)
                .seaState()
                .with(SeaKey.SURFACE_SCALE, length)
                .with(SeaKey.HEIGHT, height)
                .with(SeaKey.CHOPPINESS, choppiness);
    }

    private static Preset keys(Preset preset, SeaKey... keys) {
        return TestPresets.withSea(preset, Sea.KEYS.keys(), List.of(keys));
    }

    private static Preset lastKey(Preset preset, Parameter<SeaKey, Double> channel, double value) {
        SeaKey[] keys = preset.get(Preset.SEA).get(Sea.KEYS.keys()).toArray(SeaKey[]::new);
        keys[keys.length - 1] = keys[keys.length - 1].with(channel, value);
        return keys(preset, keys);
    }

    /** Returns a preset with a flat sea bed, and land along its northern edge. */
    private Preset flatBed(Preset preset, double depth) throws IOException {
        return flatBed(preset, depth, TestImages.png(folder.resolve("shelf.png"), 33, 33, (x, y) -> y < 2 ? 1 : 0));
    }

    private static Preset flatBed(Preset preset, double depth, Path map) {
        return TestPresets.withCoast(preset, map, 2000, -depth, 10)
                .update(
                        Preset.COAST,
                        coast -> coast.map(land -> land.update(Coast.SURF, surf -> surf.with(Surf.SAMPLES, 128.0))));
    }

    private static Preset opacity(Preset preset, double shallow, double deep) {
        Ramp<Double> ramp = preset.get(Preset.RAMPS).get(Ramps.OPACITY);
        List<Stop<Double>> stops = List.of(
                ramp.stops().get(0).with(ramp.form().value(), shallow),
                ramp.stops().get(1).with(ramp.form().value(), deep));
        return preset.update(
                Preset.RAMPS,
                ramps -> ramps.with(Ramps.OPACITY, ramp.with(ramp.form().stops(), stops)));
    }

    private static <T> Ship loaded(Ship ship, Parameter<Buoyancy, T> parameter, T value) {
        return ship.update(Ship.BUOYANCY, buoyancy -> buoyancy.with(parameter, value));
    }

    private static Preset emitters(Preset preset, Emitter... emitters) {
        return TestPresets.withWind(preset, Wind.EMITTERS, List.of(emitters));
    }

    private static Preset table(Preset preset, EmitterRow... rows) {
        return emitters(preset, Emitter.FORM.defaults().with(Emitter.TABLE, List.of(rows)));
    }

    private static Emitter emitter(String sound) {
        return Emitter.FORM.defaults().with(Emitter.SOUNDS, List.of(sound));
    }

    private static Preset playing(Preset preset, String sound) {
        return emitters(preset, emitter(sound));
    }

    /** Writes a box of 20 × 4 × 6 m with a texture. */
    private String barge() {
        try {
            TestImages.png(folder.resolve("here.png"), 2, 2, (x, y) -> 0.5);
            Files.writeString(
                    folder.resolve("barge.mtl"), "newmtl paint\nmap_Kd " + (broken ? "gone" : "here") + ".png\n");
            return TestModels.box(folder.resolve("barge.obj"), "mtllib barge.mtl\nusemtl paint\n")
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a 100 Hz sine, clipped at full scale. */
    private String tone(String name, double seconds, double amplitude) {
        try {
            return TestSounds.wav(
                            folder.resolve(name),
                            RATE,
                            seconds,
                            time -> new Range(-1, 1).clamp(amplitude * Math.sin(200 * Math.PI * time)))
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

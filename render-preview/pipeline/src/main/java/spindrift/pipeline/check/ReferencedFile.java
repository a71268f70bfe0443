package spindrift.pipeline.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import spindrift.presets.Preset;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.Spawner;
import spindrift.presets.file.Library;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Parameter;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.ShipModel;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.FoamMaps;
import spindrift.presets.water.Water;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.SeaSound;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.presets.wind.Zone;
import spindrift.simulation.io.sound.SoundRole;

/** A file that a preset references. A file that is used twice for the same purpose is listed once. */
public record ReferencedFile(String reference, String path, Optional<SoundRole> sound) {
    static List<ReferencedFile> in(Preset preset) {
        List<ReferencedFile> uses = new ArrayList<>();
        BiConsumer<String, String> add =
                (path, reference) -> uses.add(new ReferencedFile(reference, path, Optional.empty()));
        preset.get(Preset.COAST).ifPresent(coast -> add.accept("coast.heightmap", coast.get(Coast.HEIGHTMAP)));
        List<Spawner> spawners =
                preset.get(Preset.COAST).map(coast -> coast.get(Coast.SPAWNERS)).orElse(List.of());
        for (int i = 0; i < spawners.size(); i++) {
            add.accept("coast.spawners[" + i + "].model", spawners.get(i).get(Spawner.MODEL));
        }
        add.accept("sky.image", preset.get(Preset.SKY).get(Sky.IMAGE));
        FoamMaps maps = preset.get(Preset.WATER).get(Water.FOAM_MAPS);
        Stream.of(FoamMaps.COARSE, FoamMaps.SPARSE, FoamMaps.MEDIUM)
                .forEach(map -> add.accept("water.foamMaps." + map.name(), maps.get(map)));
        List<Ship> ships = preset.get(Preset.SHIPS);
        for (int i = 0; i < ships.size(); i++) {
            add.accept(
                    "ships[" + i + "].model.file", ships.get(i).get(Ship.MODEL).get(ShipModel.FILE));
        }
        List<Zone> zones = preset.get(Preset.WIND).get(Wind.ZONES);
        for (int i = 0; i < zones.size(); i++) {
            String look = zones.get(i).get(Zone.LOOK);
            if (!Library.names().contains(look)) {
                add.accept("wind.zones[" + i + "].look", look);
            }
        }
        uses.addAll(soundsIn(preset.get(Preset.WIND)));

        Set<List<?>> seen = new HashSet<>();
        return uses.stream()
                .filter(use -> !use.reference.isEmpty() && seen.add(List.of(use.reference, use.sound)))
                .toList();
    }

    private static List<ReferencedFile> soundsIn(Wind wind) {
        List<ReferencedFile> uses = new ArrayList<>();
        for (Parameter<WindSound, WindLayer> name : WindSound.LAYERS) {
            WindLayer layer = wind.get(Wind.SOUND).get(name);
            String path = "wind.sound." + name.name() + ".";
            uses.add(new ReferencedFile(layer.get(WindLayer.LOOP), path + "loop", Optional.of(SoundRole.LOOP)));
            WindLayer.OVERLAYS.forEach(overlay -> uses.add(
                    new ReferencedFile(layer.get(overlay), path + overlay.name(), Optional.of(SoundRole.OVERLAY))));
        }
        SeaSound.LOOPS.forEach(loop -> uses.add(new ReferencedFile(
                wind.get(Wind.SEA_SOUND).get(loop), "wind.seaSound." + loop.name(), Optional.of(SoundRole.LOOP))));
        List<Emitter> emitters = wind.get(Wind.EMITTERS);
        for (int i = 0; i < emitters.size(); i++) {
            for (String file : emitters.get(i).get(Emitter.SOUNDS)) {
                uses.add(new ReferencedFile(file, "wind.emitters[" + i + "].sounds", Optional.of(SoundRole.EMITTER)));
            }
        }
        return uses;
    }

    /** Identifies the file by its name alone, which is the same on every machine. */
    public FindingSubject subject() {
        return new FindingSubject("file", FilePathType.nameOf(reference));
    }

    public FindingLocation location() {
        return FindingLocation.of(path);
    }

    /** Returns the path as it is spelled on disk: an exact match, or else one that differs only in case. */
    public Optional<Path> onDisk() {
        try {
            Path named = Path.of(reference).toAbsolutePath();
            Optional<Path> found = Optional.of(named.getRoot());
            for (Path name : named) {
                found = found.flatMap(folder -> spelling(folder, name.toString()));
            }
            return found.filter(Files::exists);
        } catch (InvalidPathException notAllowedHere) {
            return Optional.empty();
        }
    }

    /** Lists the folder, because that is the only portable way to find the case of a name. */
    private static Optional<Path> spelling(Path folder, String name) {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.filter(file -> file.getFileName().toString().equalsIgnoreCase(name))
                    .max(Comparator.comparing(
                            file -> file.getFileName().toString().equals(name)))
                    .or(() -> Optional.of(folder.resolve(name)));
        } catch (IOException | UncheckedIOException notListed) {
            return Optional.of(folder.resolve(name));
        }
    }
}

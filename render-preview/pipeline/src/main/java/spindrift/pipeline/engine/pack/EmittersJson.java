package spindrift.pipeline.engine.pack;

import java.util.List;
import org.joml.Vector3d;
import spindrift.presets.curve.Curve;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Pair;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Range;
import spindrift.presets.wind.Attenuation;
import spindrift.presets.wind.AttenuationKey;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.EmitterRow;
import spindrift.presets.wind.Wind;
import spindrift.simulation.math.ShaderMath;
import spindrift.simulation.sound.SoundEmitters;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.sound.Voice;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the emitters of a package's sound part. */
final class EmittersJson {
    /** An attenuation curve is sampled at this many distances from each key to the next. */
    private static final int ROWS_PER_KEY = 8;

    private EmittersJson() {}

    static void addTo(PackagePart part, SoundPart.Inputs inputs, SoundClips clips) {
        List<Emitter> emitters = inputs.wind().get(Wind.EMITTERS);
        ArrayNode entries = part.json().putArray("emitters");
        for (int index = 0; index < emitters.size(); index++) {
            Emitter emitter = emitters.get(index);
            String waits = "emitter" + index + "Waits";
            waits(emitter).addTo(part, waits);
            ObjectNode entry = entries.addObject()
                    .put("name", emitter.get(Emitter.NAME))
                    .put("trigger", EnumType.id(emitter.get(Emitter.TRIGGER)))
                    .put("on", EnumType.id(emitter.get(Emitter.ON)))
                    .put("ship", emitter.get(Emitter.SHIP))
                    .put(
                            "seed",
                            SoundSystem.emitterSeed(inputs.seed()) + SoundEmitters.earlierWithSameName(emitters, index))
                    .put("nameHash", emitter.get(Emitter.NAME).hashCode())
                    .put("volume", emitter.get(Emitter.VOLUME))
                    .put("volumeAtRms", SoundEmitters.FULL_VOLUME_RMS)
                    .put("follow", emitter.get(Emitter.FOLLOW))
                    .put("reach", emitter.get(Emitter.REACH))
                    .put("waits", waits);
            for (Parameter<Emitter, Pair> parameter : List.of(Emitter.ACTIVE, Emitter.PITCH, Emitter.RANDOM_VOLUME)) {
                Range range = emitter.get(parameter).toRange();
                entry.putArray(parameter.name()).add(range.low()).add(range.high());
            }
            Pair position = emitter.get(Emitter.POSITION);
            PackagePart.putVector(
                    entry, "position", new Vector3d(position.first(), emitter.get(Emitter.HEIGHT), position.second()));
            ObjectNode attenuation = entry.putObject("attenuation")
                    .put("model", "inverse")
                    .put("referenceDistance", Voice.REFERENCE_DISTANCE);
            String gains = "emitter" + index + "Gains";
            emitter.get(Emitter.ATTENUATION).ifPresent(curve -> {
                gains(curve).addTo(part, gains);
                attenuation.put("model", "curve").put("table", gains);
            });
            ArrayNode pool = entry.putArray("clips");
            inputs.bank().pool(emitter).forEach(clip -> pool.add(clips.add(clip, false)));
        }
    }

    private static Table gains(Attenuation attenuation) {
        double[] keys = attenuation.get(Attenuation.KEYS.keys()).stream()
                .mapToDouble(key -> key.get(AttenuationKey.DISTANCE))
                .toArray();
        Curve curve = attenuation.curve();
        Table table = new Table();
        for (int row = 0; row <= ROWS_PER_KEY * (keys.length - 1); row++) {
            int key = row / ROWS_PER_KEY;
            double distance = ShaderMath.mix(
                    keys[key], keys[Math.min(key + 1, keys.length - 1)], (row % ROWS_PER_KEY) / (double) ROWS_PER_KEY);
            table.row(distance).set("gain", curve.at(distance));
        }
        return table;
    }

    private static Table waits(Emitter emitter) {
        Table table = new Table();
        for (EmitterRow waits : emitter.get(Emitter.TABLE)) {
            Table.Row row = table.row(waits.get(EmitterRow.RMS));
            row.set("shortest", waits.waits().low());
            row.set("longest", waits.waits().high());
        }
        return table;
    }
}

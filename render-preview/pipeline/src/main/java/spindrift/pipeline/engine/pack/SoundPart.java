package spindrift.pipeline.engine.pack;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spindrift.presets.Preset;
import spindrift.presets.curve.Curve;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.Pair;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Ship;
import spindrift.presets.wind.BuiltInSound;
import spindrift.presets.wind.Decibels;
import spindrift.presets.wind.MixKey;
import spindrift.presets.wind.SpeedCurve;
import spindrift.presets.wind.SpeedKey;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.WindLayer;
import spindrift.presets.wind.WindSound;
import spindrift.presets.wind.Zone;
import spindrift.simulation.assets.WorldAssets;
import spindrift.simulation.io.sound.SoundClip;
import spindrift.simulation.sea.WaveBreaking;
import spindrift.simulation.ship.HullProbes;
import spindrift.simulation.ship.RollDetector;
import spindrift.simulation.sound.EmitterShip;
import spindrift.simulation.sound.ListenerPose;
import spindrift.simulation.sound.LoudnessMeter;
import spindrift.simulation.sound.SeaSoundMixer;
import spindrift.simulation.sound.SoundBank;
import spindrift.simulation.sound.SoundSystem;
import spindrift.simulation.sound.SurfSound;
import spindrift.simulation.sound.Voice;
import spindrift.simulation.sound.WindSoundMixer;
import spindrift.simulation.sound.WindTrack;
import spindrift.simulation.world.FixedStepWorld;
import spindrift.simulation.world.LiveSeaEvents;
import spindrift.simulation.world.SoundOnlyWorld;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The wind's sound and its meter, the emitters, and the clips that they play. It keeps the encoded clips, so that
 * building again after an edit to a table is quick.
 */
final class SoundPart {
    private static final int ROWS_PER_FORCE = 16;
    private static final int CREST_ROWS_PER_FORCE = 4;
    private static final int ROWS_PER_DECIBEL = 4;

    /** The frames between two entries of a track's energy. */
    private static final int ENERGY_FRAMES = SoundSystem.FRAMES_PER_STEP / 4;

    private final Map<EncodedClip.Source, EncodedClip> encoded = new ConcurrentHashMap<>();

    /** All that the part is made from. The listener is where a rehearsal has it. */
    record Inputs(Wind wind, long seed, SoundBank bank, Vector3dc listener, boolean hasSurf, List<Pair> crests) {
        static Inputs of(Preset preset, WorldAssets assets) {
            List<Ship> leadShip = preset.get(Preset.SHIPS).stream().limit(1).toList();
            ListenerPose listener = SoundOnlyWorld.emitterShips(preset.with(Preset.SHIPS, leadShip), assets).stream()
                    .findFirst()
                    .map(EmitterShip::listenerPose)
                    .orElse(ListenerPose.AT_THE_ORIGIN);
            long seed = preset.get(Preset.SEA).get(Sea.SEED).longValue();
            return new Inputs(
                    preset.get(Preset.WIND),
                    seed,
                    assets.sounds(),
                    listener.position(),
                    assets.coast().isPresent(),
                    SoundSystem.Inputs.of(preset, assets.sounds()).needsSea() ? crests(preset) : List.of());
        }

        /** Returns, for each row of forces, the height from which a crest may break, m, and the chance that it does. */
        private static List<Pair> crests(Preset preset) {
            return Arrays.stream(Table.forces(CREST_ROWS_PER_FORCE))
                    .mapToObj(preset::atForce)
                    .map(sea -> new Pair(
                            LiveSeaEvents.CREST_HEIGHT * sea.waveHeight(),
                            LiveSeaEvents.CHANCE_PER_COVER
                                    * WaveBreaking.of(sea).cover()))
                    .toList();
        }
    }

    PackagePart build(Inputs inputs) {
        PackagePart part = new PackagePart();
        SoundClips clips = new SoundClips(inputs.bank);
        addMeter(part, inputs);
        addListener(part, inputs);
        addTracks(part, inputs, clips);
        addSeaTracks(part, inputs, clips);
        addMix(part, inputs.wind);
        addSpeedCurve(part, inputs.wind);
        addZones(part, inputs.wind);
        EmittersJson.addTo(part, inputs, clips);
        addTriggers(part, inputs);
        if (inputs.hasSurf) {
            addSurf(part, clips);
        }
        clips.addTo(part, encoded);
        return part;
    }

    private static void addMeter(PackagePart part, Inputs inputs) {
        part.json()
                .put("seed", inputs.seed)
                .put("rate", SoundClip.RATE)
                .put("stepsPerSecond", SoundSystem.STEPS_PER_SECOND)
                .put("warmUpSteps", FixedStepWorld.WARM_UP_STEPS)
                .put("energyFrames", ENERGY_FRAMES)
                .put("silence", SoundClip.SILENCE)
                .put("gainSmoothingSeconds", WindSoundMixer.GAIN_SMOOTHING_SECONDS)
                .put("maxVoices", Voice.MAX_PLAYING)
                .put("shipLength", EmitterShip.REFERENCE_LENGTH)
                .putObject("gusts")
                .put("rise", LoudnessMeter.GUST_DB)
                .put("fall", LoudnessMeter.LULL_DB)
                .put("averageSeconds", LoudnessMeter.AVERAGE_SECONDS);
    }

    private static void addListener(PackagePart part, Inputs inputs) {
        Vector3dc onShip = new EmitterShip(Ship.FORM.defaults(), new Matrix4d(), EmitterShip.REFERENCE_LENGTH)
                .listenerPose()
                .position();
        ObjectNode listener = part.json().putObject("listener");
        listener.put("on", EnumType.id(inputs.wind.get(Wind.SOUND).get(WindSound.LISTENER)));
        PackagePart.putVector(listener, "start", inputs.listener);
        PackagePart.putVector(listener, "onShip", onShip);
    }

    private static void addTracks(PackagePart part, Inputs inputs, SoundClips clips) {
        ArrayNode tracks = part.json().putArray("windTracks");
        for (WindTrack track : WindTrack.allOf(inputs.wind.get(Wind.SOUND), inputs.bank)) {
            double normalisation = track.isSilent() ? 0 : 1 / track.clip().rms();
            String energy = part.addFile("energy-" + tracks.size() + ".bin", energy(track.clip(), normalisation));
            tracks.addObject()
                    .put("layer", track.layer())
                    .put("clip", clips.add(track.clip(), track.isLoop()))
                    .put("frames", track.clip().frames())
                    .put("period", track.period())
                    .put("normalisation", normalisation)
                    .put("meanPower", track.power())
                    .put("energy", energy)
                    .putArray("strength")
                    .add(track.isLoop() ? 1 : WindTrack.STRENGTHS.low())
                    .add(track.isLoop() ? 1 : WindTrack.STRENGTHS.high());
        }
    }

    /** Returns the running sum of a clip's squares, averaged over its channels, as little-endian doubles from 0. */
    private static byte[] energy(SoundClip clip, double gain) {
        int intervals = (clip.frames() + ENERGY_FRAMES - 1) / ENERGY_FRAMES;
        ByteBuffer sums = ByteBuffer.allocate(Double.BYTES * (intervals + 1)).order(ByteOrder.LITTLE_ENDIAN);
        float[] left = clip.left();
        float[] right = clip.right();
        double sum = 0;
        sums.putDouble(sum);
        for (int start = 0; start < left.length; start += ENERGY_FRAMES) {
            for (int i = start; i < Math.min(left.length, start + ENERGY_FRAMES); i++) {
                sum += (left[i] * left[i] + right[i] * right[i]) / 2;
            }
            sums.putDouble(gain * gain * sum);
        }
        return sums.array();
    }

    private static void addSeaTracks(PackagePart part, Inputs inputs, SoundClips clips) {
        ArrayNode tracks = part.json().putArray("seaTracks");
        for (WindTrack track : SeaSoundMixer.tracks(inputs.wind.get(Wind.SEA_SOUND), inputs.bank)) {
            tracks.addObject()
                    .put("clip", clips.add(track.clip(), true))
                    .put("frames", track.clip().frames())
                    .put(
                            "normalisation",
                            track.isSilent() ? 0 : 1 / track.clip().rms());
        }
    }

    private static void addTriggers(PackagePart part, Inputs inputs) {
        if (inputs.crests.isEmpty()) {
            return;
        }
        part.json()
                .putObject("triggers")
                .put("slamFroude", HullProbes.SLAM_FROUDE)
                .put("rollDegrees", RollDetector.MIN_SWING_DEGREES)
                .put("surfHeight", SurfSound.MIN_TRIGGER_HEIGHT);
        Table table = new Table();
        for (int i = 0; i < inputs.crests.size(); i++) {
            Table.Row row = table.row(i / (double) CREST_ROWS_PER_FORCE);
            row.set("height", inputs.crests.get(i).first());
            row.set("chance", inputs.crests.get(i).second());
        }
        table.addTo(part, "crests");
    }

    private static void addMix(PackagePart part, Wind wind) {
        WindSound sound = wind.get(Wind.SOUND);
        Table table = new Table();
        for (double force : Table.forces(ROWS_PER_FORCE)) {
            MixKey key = WindSound.KEYS.at(sound, force);
            Table.Row row = table.row(force);
            row.set("level", key.get(MixKey.LEVEL));
            row.set("shares", perLayer(layer -> key.get(MixKey.LAYERS.get(layer))));
            row.set("overlays", key.get(MixKey.OVERLAYS));
            row.set(
                    "layerGains",
                    perLayer(layer -> SoundClip.gain(
                            sound.get(WindSound.LAYERS.get(layer)).get(WindLayer.GAIN))));
            double[] seaGains = SeaSoundMixer.gains(wind.get(Wind.SEA_SOUND), force);
            row.set("seaGains", seaGains[0], seaGains[1]);
            row.set("calmFade", WindSoundMixer.calmFade(force));
            row.set("aloftForces", sound.get(WindSound.ALOFT));
            row.set("aloftHeights", WindSoundMixer.ALOFT_FROM_METRES, sound.get(WindSound.ALOFT_HEIGHT));
            row.set("attack", sound.get(WindSound.ATTACK));
            row.set("release", sound.get(WindSound.RELEASE));
            row.set("master", sound.get(WindSound.MASTER));
        }
        table.addTo(part, "byForce");
    }

    private static Vector3dc perLayer(IntToDoubleFunction value) {
        return new Vector3d(value.applyAsDouble(0), value.applyAsDouble(1), value.applyAsDouble(2));
    }

    private static void addSpeedCurve(PackagePart part, Wind wind) {
        Curve speeds = SpeedCurve.KEYS.curve(wind.get(Wind.SPEED), SpeedKey.SPEED);
        Table table = new Table();
        for (int row = 0; row <= ROWS_PER_DECIBEL * Decibels.RMS.limits().length(); row++) {
            double rms = Decibels.RMS.limits().low() + row / (double) ROWS_PER_DECIBEL;
            table.row(rms).set("speed", speeds.at(rms));
        }
        table.addTo(part, "byRms");
    }

    private static void addZones(PackagePart part, Wind wind) {
        ArrayNode zones = part.json().putArray("zones");
        for (Zone zone : wind.get(Wind.ZONES)) {
            Pair centre = zone.get(Zone.POSITION);
            ObjectNode entry = zones.addObject()
                    .put("radius", zone.get(Zone.RADIUS))
                    .put("height", zone.get(Zone.HEIGHT))
                    .put("blend", zone.get(Zone.BLEND))
                    .put("level", zone.get(Zone.LEVEL));
            entry.putArray("centre").add(centre.first()).add(centre.second());
            PackagePart.putVector(
                    entry,
                    "shares",
                    perLayer(layer -> WindSoundMixer.shareInside(zone, layer).orElse(0)));
        }
    }

    private static void addSurf(PackagePart part, SoundClips clips) {
        ArrayNode pool = part.json()
                .putObject("surf")
                .put("pointsPerStep", SurfSound.POINTS_PER_STEP)
                .put("stepsPerSound", SurfSound.STEPS_PER_SOUND)
                .put("maxDistance", SurfSound.MAX_DISTANCE)
                .put("gainPerMetre", SurfSound.GAIN_PER_METRE)
                .put("maxGain", SurfSound.MAX_GAIN)
                .put("referenceDistance", Voice.REFERENCE_DISTANCE)
                .putArray("clips");
        SoundBank.pool(BuiltInSound.BREAKER).forEach(clip -> pool.add(clips.add(clip, false)));
    }
}

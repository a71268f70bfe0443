package spindrift.presets.wind;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;

/** One of the three layers of the wind sound. Every file is normalised to the same RMS before it is mixed. */
public record WindLayer(GroupValues<WindLayer> values) implements Group<WindLayer> {
    public static final FilePathType SOUND_FILE =
            FilePathType.of("Built in", "wav", "aif", "aiff", "flac", "mp3", "ogg", "opus", "m4a");

    public static final Form<WindLayer> FORM = new Form<>(WindLayer::new);

    public static final Parameter<WindLayer, String> LOOP = FORM.add(
            "loop", "Loop", SOUND_FILE, "", "The sound that always plays; its end is cross-faded into its start.");

    public static final List<Parameter<WindLayer, String>> OVERLAYS = IntStream.rangeClosed(1, 3)
            .mapToObj(i -> FORM.add(
                    "overlay" + i, "Overlay " + i, SOUND_FILE, "", "A gust or swell that plays at random times."))
            .toList();

    public static final Parameter<WindLayer, Double> GAIN = FORM.add(
            "gain",
            "Gain",
            Decibels.GAIN,
            0.0,
            "The gain added to the keyed level for this layer. A louder layer also makes the wind stronger.");
}

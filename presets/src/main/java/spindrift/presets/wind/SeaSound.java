package spindrift.presets.wind;

import java.util.List;
import spindrift.presets.curve.Keyframes;
import spindrift.presets.form.BooleanType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;

/** The ambient sound of the water itself: two loops, mixed by force. */
public record SeaSound(GroupValues<SeaSound> values) implements Group<SeaSound> {
    public static final Form<SeaSound> FORM = new Form<>(SeaSound::new);

    public static final Parameter<SeaSound, Boolean> ON = FORM.add(
            "on", "Play the sea's sound", BooleanType.INSTANCE, false, "Whether the water is heard beside the wind.");
    public static final Parameter<SeaSound, String> CALM =
            FORM.add("calm", "Calm loop", WindLayer.SOUND_FILE, "", "The sound of lapping water.");
    public static final Parameter<SeaSound, String> ROUGH =
            FORM.add("rough", "Rough loop", WindLayer.SOUND_FILE, "", "The sound of a breaking sea.");

    public static final List<Parameter<SeaSound, String>> LOOPS = List.of(CALM, ROUGH);

    public static final Keyframes<SeaSound, SeaSoundKey> KEYS = Keyframes.add(FORM, SeaSoundKey.FORM);
}

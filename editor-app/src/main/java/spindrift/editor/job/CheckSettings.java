package spindrift.editor.job;

import spindrift.presets.form.FileReference;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.Switch;
import spindrift.presets.form.Values;

/** How a folder is checked. */
record CheckSettings(Values<CheckSettings> values) implements Group<CheckSettings> {
    static final Form<CheckSettings> FORM = new Form<>(CheckSettings::new);

    static final Parameter<CheckSettings, Boolean> TRIALS = FORM.add(
            "checkTrials",
            "Sail the ships",
            Switch.KIND,
            true,
            "Finds those that capsize, and takes some seconds for each preset.");
    static final Parameter<CheckSettings, String> DESIGN = FORM.add(
            "checkDesign",
            "Design sheet",
            FileReference.of("None", "csv", "tsv", "txt"),
            "",
            "A table of preset, forces, greatest height and ships.");
    static final Parameter<CheckSettings, String> SINCE = FORM.add(
            "checkSince",
            "Since",
            FileReference.of("No earlier report", "json"),
            "",
            "An earlier JSON report to compare with.");
}

package spindrift.editor.job;

import spindrift.presets.form.BooleanType;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;

/** How a folder is checked. */
record CheckSettings(GroupValues<CheckSettings> values) implements Group<CheckSettings> {
    static final Form<CheckSettings> FORM = new Form<>(CheckSettings::new);

    static final Parameter<CheckSettings, Boolean> TRIALS = FORM.add(
            "checkTrials",
            "Sail the ships",
            BooleanType.INSTANCE,
            true,
            "Finds those that capsize, and takes some seconds for each preset.");
    static final Parameter<CheckSettings, String> DESIGN = FORM.add(
            "checkDesign",
            "Design sheet",
            FilePathType.of("None", "csv", "tsv", "txt"),
            "",
            "A table of preset, forces, greatest height and ships.");
    static final Parameter<CheckSettings, String> SINCE = FORM.add(
            "checkSince",
            "Since",
            FilePathType.of("No earlier report", "json"),
            "",
            "An earlier JSON report to compare with.");
}

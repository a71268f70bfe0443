package spindrift.editor.job;

import spindrift.presets.form.BooleanType;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.GroupValues;
import spindrift.presets.form.Parameter;

/** The settings of a folder check. */
record CheckSettings(GroupValues<CheckSettings> values) implements Group<CheckSettings> {
    static final Form<CheckSettings> FORM = new Form<>(CheckSettings::new);

    static final Parameter<CheckSettings, Boolean> TRIALS = FORM.add(
            "checkTrials",
            "Run sea trials",
            BooleanType.INSTANCE,
            true,
            "Finds ships that capsize. It takes a few seconds for each preset.");
    static final Parameter<CheckSettings, String> DESIGN_SHEET = FORM.add(
            "checkDesign",
            "Design sheet",
            FilePathType.of("None", "csv", "tsv", "txt"),
            "",
            "A table with columns for preset, forces, maximum height and ships.");
    static final Parameter<CheckSettings, String> SINCE = FORM.add(
            "checkSince",
            "Since",
            FilePathType.of("No earlier report", "json"),
            "",
            "An earlier JSON report to compare with.");
}

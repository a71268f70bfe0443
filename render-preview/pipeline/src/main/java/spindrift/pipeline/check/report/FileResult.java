package spindrift.pipeline.check.report;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.pipeline.check.CheckResult;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;

/**
 * The findings for one file.
 *
 * @param file the path as it was given, with forward slashes
 * @param name the path relative to the common folder of all checked files, which is the same in every checkout
 * @param preset empty if the file could not be read
 */
public record FileResult(String file, String name, Optional<Preset> preset, CheckResult checkResult) {
    public List<Finding> findings() {
        return checkResult.findings();
    }

    /** Returns the command that opens the editor at a finding. */
    String command(Finding finding) {
        FindingLocation location = finding.location();
        List<String> words = new ArrayList<>(List.of("spindrift", file.startsWith("-") ? "./" + file : file));
        if (!location.path().isEmpty()) {
            words.addAll(List.of("--select", location.path()));
        }
        location.force().ifPresent(force -> words.addAll(List.of("--force", Decimals.text(force))));
        location.time().ifPresent(time -> words.addAll(List.of("--time", Decimals.text(time))));
        location.position()
                .ifPresent(
                        at -> words.add("--look-at=" + Decimals.text(at.first()) + "," + Decimals.text(at.second())));
        return words.stream().map(FileResult::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        if (word.matches("[\\w./:=,+-]+")) {
            return word;
        }
        return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}

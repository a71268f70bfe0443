package spindrift.preview.audit;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import spindrift.presets.Preset;
import spindrift.presets.form.Decimals;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Spot;
import spindrift.preview.check.Verdict;

/**
 * What was found in one file.
 *
 * @param file as it was named, with {@code /}
 * @param name its path from the folder that holds all that was checked, which is the same in every checkout
 * @param preset empty if it could not be read
 */
public record Result(String file, String name, Optional<Preset> preset, Verdict verdict) {
    public List<Finding> findings() {
        return verdict.findings();
    }

    /** The command that opens the editor on a finding. */
    String command(Finding finding) {
        Spot spot = finding.spot();
        List<String> words = new ArrayList<>(List.of("spindrift", file.startsWith("-") ? "./" + file : file));
        if (!spot.path().isEmpty()) {
            words.addAll(List.of("--select", spot.path()));
        }
        spot.force().ifPresent(force -> words.addAll(List.of("--force", Decimals.text(force))));
        spot.time().ifPresent(time -> words.addAll(List.of("--time", Decimals.text(time))));
        spot.place()
                .ifPresent(
                        at -> words.add("--look-at=" + Decimals.text(at.first()) + "," + Decimals.text(at.second())));
        return words.stream().map(Result::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        if (word.matches("[\\w./:=,+-]+")) {
            return word;
        }
        return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}

package spindrift.pipeline.pictures;

import java.util.List;
import java.util.Locale;
import spindrift.presets.Beaufort;
import spindrift.presets.Preset;
import spindrift.renderer.text.LabelFont;

/** Words the labels of a contact sheet so that each fits under its picture. */
final class SheetLabels {
    /** From the longest to the shortest. The arguments are the force, its name, the wind and the wave height. */
    private static final List<String> FORMATS =
            List.of("%1$d  %2$s, %3$.0f kn, %4$.1f m", "%1$d  %2$s, %4$.1f m", "%1$d  %2$s", "%1$d  %4$.1f m", "%1$d");

    private SheetLabels() {}

    /** Returns a label for each preset, all in the longest format that fits them all. */
    static List<String> of(List<Preset> presets, LabelFont font, int maxWidth) {
        List<String> labels = List.of();
        for (String format : FORMATS) {
            labels = presets.stream().map(preset -> label(format, preset)).toList();
            if (labels.stream().allMatch(label -> font.width(label) <= maxWidth)) {
                return labels;
            }
        }
        return labels.stream().map(label -> font.shortened(label, maxWidth)).toList();
    }

    private static String label(String format, Preset preset) {
        int force = preset.get(Preset.FORCE).intValue();
        return String.format(
                Locale.ROOT, format, force, Beaufort.name(force), Beaufort.knots(force), preset.waveHeight());
    }
}

package spindrift.pipeline.bake;

import java.util.LinkedHashMap;
import java.util.Map;
import spindrift.presets.Preset;
import spindrift.presets.color.Rgb;
import spindrift.presets.form.Quantity;
import spindrift.presets.track.KeyableSetting;

/** A preset's keyed numbers and colours as CSV, with a column for each JSON path. A colour has three, in sRGB from 0 to 1. */
final class TracksCsv {
    private static final int ROWS_PER_FORCE = 20;

    private TracksCsv() {}

    static String csv(Preset preset) {
        StringBuilder text =
                new StringBuilder(String.join(",", columnsOf(preset).keySet())).append('\n');
        for (int row = 0; row <= ROWS_PER_FORCE * Quantity.FORCE.limits().high(); row++) {
            Preset atForce = preset.with(Preset.FORCE, row / (double) ROWS_PER_FORCE);
            text.append(BakeNumbers.row(columnsOf(atForce).values().stream().mapToDouble(Double::doubleValue)));
        }
        return text.toString();
    }

    private static Map<String, Double> columnsOf(Preset preset) {
        Map<String, Double> columns = new LinkedHashMap<>(Map.of("force", preset.get(Preset.FORCE)));
        for (KeyableSetting<Preset, ?, ?> setting : KeyableSetting.keyedIn(preset)) {
            if (setting.value() instanceof Double number) {
                columns.put(setting.path(), number);
            } else if (setting.value() instanceof Rgb color) {
                for (int channel = 0; channel < 3; channel++) {
                    columns.put(setting.path() + "." + "rgb".charAt(channel), color.channels()[channel]);
                }
            }
        }
        return columns;
    }
}

package spindrift.editor.bench;

import java.util.List;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.ValueType;
import spindrift.presets.sea.Sea;
import tools.jackson.databind.node.ObjectNode;

/** Plays a storm for a long time, with edits, resizes and preset changes, and records memory use after each round. */
record SoakBenchmark(WindowDriver driver) {
    private static final List<String> OTHER_PRESETS = List.of("tropical-lagoon", "burning-wreck", "hurricane");
    private static final int EDITS = 40;

    ObjectNode measure(double minutes) throws InterruptedException, PresetException {
        Preset storm = PresetFiles.find("squall-passes").preset();
        ObjectNode result = ValueType.JSON.objectNode().put("minutes", minutes);
        driver.runOnFxThread(window -> window.view().statistics().set(true));
        for (double end = WindowDriver.now() + 60 * minutes; WindowDriver.now() < end; ) {
            for (String name : OTHER_PRESETS) {
                round(storm, PresetFiles.find(name).preset());
            }
            driver.edit(storm);
            driver.collectFrames(5);
            result.withArrayProperty("glObjects")
                    .add(driver.nextFrame().statistics().glObjects());
            WindowDriver.residentMegabytes()
                    .ifPresent(size -> result.withArrayProperty("residentMb").add(BenchStatistics.of(size)));
        }
        return result;
    }

    private void round(Preset storm, Preset other) throws InterruptedException {
        driver.edit(other);
        driver.resizeViewport(700, 400);
        driver.collectFrames(5);
        driver.resizeViewport(960, 540);
        for (int edit = 0; edit < EDITS; edit++) {
            double spread = 10 + edit;
            driver.edit(storm.update(Preset.SEA, sea -> sea.with(Sea.SPREAD, spread)));
            driver.collectFrames(0.5);
        }
    }
}

package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Side;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import spindrift.editor.control.RampBar;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.gradients.ImportedGradient;
import spindrift.presets.ramp.Ramp;

/** The commands that act on a whole ramp: copy, paste, import and swatches. */
record RampMenu<V>(ParameterBinding<Ramp<V>> ramp, RampSwatches swatches, FileTaskQueue fileTasks) {
    MenuButton button() {
        MenuButton menu = Widgets.menuButton(ramp.id() + "-menu", "Swatches", this::items);
        menu.setPopupSide(Side.TOP);
        menu.setMinWidth(Region.USE_PREF_SIZE);

        return menu;
    }

    void copy() {
        PresetClipboard.copy(ramp);
    }

    void paste() {
        PresetClipboard.paste(ramp, ramp.stepName("Paste") + " ramp", fileTasks);
    }

    void importGradient() {
        fileTasks
                .dialogs()
                .chooseFileToOpen(FileFilter.GRADIENT, Optional.empty())
                .ifPresent(file -> fileTasks.run(
                        "Could not import " + file.getFileName(),
                        () -> ImportedGradient.read(file.toString())
                                .asRamp(ramp.get().form()),
                        read -> ramp.apply("Import gradient", read)));
    }

    void toggleSwatch() {
        swatches.toggle(ramp);
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        swatches.of(ramp).forEach((name, swatch) -> {
            items.add(Widgets.menuItem(name, () -> ramp.apply("Use swatch", swatch)));
            items.get(items.size() - 1).setGraphic(RampBar.preview(swatch));
        });
        items.addAll(List.of(
                Widgets.menuItem(
                        swatches.isSaved(ramp) ? "Delete this swatch" : "Save as a swatch", this::toggleSwatch),
                new SeparatorMenuItem(),
                Widgets.menuItem("Copy", this::copy),
                Widgets.menuItem("Paste", this::paste),
                Widgets.menuItem("Import a GIMP gradient or a PNG strip…", this::importGradient)));
        return items;
    }
}

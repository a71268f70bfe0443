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
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.pipeline.gradients.ImportedGradient;
import spindrift.presets.ramp.Ramp;

/** The commands that act on a whole ramp: copy, paste, import and swatches. */
record RampMenu<V>(ParameterBinding<Ramp<V>> ramp, RampSwatches swatches, FileTaskQueue fileTasks) {
    MenuButton button() {
        MenuButton menu = new MenuButton("Swatches");
        menu.setId(ramp.id() + "-menu");
        menu.setFocusTraversable(false);
        menu.setPopupSide(Side.TOP);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        menu.getItems().add(new SeparatorMenuItem());
        menu.setOnShowing(event -> menu.getItems().setAll(items()));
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
            items.add(item(name, () -> ramp.apply("Use swatch", swatch)));
            items.get(items.size() - 1).setGraphic(RampBar.preview(swatch));
        });
        items.addAll(List.of(
                item(swatches.isSaved(ramp) ? "Delete this swatch" : "Save as a swatch", this::toggleSwatch),
                new SeparatorMenuItem(),
                item("Copy", this::copy),
                item("Paste", this::paste),
                item("Import a GIMP gradient or a PNG strip…", this::importGradient)));
        return items;
    }

    private static MenuItem item(String title, Runnable action) {
        MenuItem item = new MenuItem(title);
        item.setOnAction(event -> action.run());
        return item;
    }
}

package spindrift.editor.tool;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.Document;
import spindrift.editor.storage.FileFilter;
import spindrift.editor.storage.FileTaskQueue;
import spindrift.editor.viewport.ComparisonTarget;
import spindrift.editor.viewport.ViewState;
import spindrift.presets.diff.Difference;
import spindrift.presets.file.PresetFiles;

/** Chooses a preset to compare with, and lists the differences. Each difference can be reverted separately. */
public final class ComparePanel extends VBox {
    private final Document document;
    private final ViewState view;
    private final FileTaskQueue fileTasks;

    ComparePanel(Document document, ViewState view, FileTaskQueue fileTasks) {
        this.document = document;
        this.view = view;
        this.fileTasks = fileTasks;
        setId("compare");
        getStyleClass().add("page");
        Button stop = Widgets.button("stop-comparing", Feather.X, "Stop", "Stop comparing", this::stop);
        stop.disableProperty().bind(view.compared().map(Optional::isEmpty));
        ListView<Difference> list = new ListView<>();
        list.getStyleClass().add("entry-list");
        Label placeholder = Widgets.label("", "hint");
        placeholder
                .textProperty()
                .bind(view.compared()
                        .map(other -> other.isEmpty()
                                ? "Choose what to compare with. The library has Compare too."
                                : "No differences."));
        list.setPlaceholder(placeholder);
        list.setCellFactory(unused -> new DifferenceCell());
        setVgrow(list, Priority.ALWAYS);
        DependencyTracker.watch(in -> list.getItems()
                .setAll(in.get(view.compared())
                        .map(other ->
                                Difference.between(other.atForceOf(in.get(document.value())), in.get(document.value())))
                        .orElse(List.of())));
        getChildren()
                .addAll(
                        Widgets.bar(
                                Widgets.label("Compare with", "hint"),
                                Widgets.button(
                                        "compare-saved",
                                        Feather.SAVE,
                                        "The saved file",
                                        "The preset as it was last opened or saved",
                                        this::withSaved),
                                Widgets.button(
                                        "compare-snapshot",
                                        Feather.CAMERA,
                                        "A snapshot",
                                        "Take a snapshot of the current preset, and compare later edits with it",
                                        this::withSnapshot),
                                Widgets.button(
                                        "compare-file",
                                        Feather.FOLDER,
                                        "Another file…",
                                        "Choose a preset",
                                        this::withFile),
                                Widgets.spacer(),
                                stop),
                        list);
    }

    public void withSaved() {
        view.compared().set(Optional.of(new ComparisonTarget("Saved", document.saved())));
    }

    public void withSnapshot() {
        view.compared().set(Optional.of(new ComparisonTarget("Snapshot", document.get())));
    }

    public void withFile() {
        fileTasks
                .dialogs()
                .chooseFileToOpen(FileFilter.PRESET, document.file().getValue())
                .ifPresent(file -> fileTasks.run(
                        "Could not open the preset",
                        () -> PresetFiles.open(file),
                        opened -> view.compared()
                                .set(Optional.of(
                                        new ComparisonTarget(file.getFileName().toString(), opened.preset())))));
    }

    public void stop() {
        view.compared().set(Optional.empty());
    }

    private final class DifferenceCell extends ListCell<Difference> {
        private final Button revert = Widgets.button(
                "revert",
                Feather.CORNER_UP_LEFT,
                "",
                "Revert this difference",
                () -> document.apply("Revert a difference", getItem().revert().apply(document.get())));

        @Override
        protected void updateItem(Difference item, boolean empty) {
            super.updateItem(item, empty);
            setText(empty ? "" : item.toString());
            setGraphic(empty ? null : revert);
        }
    }
}

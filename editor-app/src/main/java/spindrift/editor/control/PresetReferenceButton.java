package spindrift.editor.control;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.stage.FileChooser;
import spindrift.editor.document.ParameterBinding;
import spindrift.presets.file.Library;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.PresetReferenceType;

/** Shows the preset that a setting refers to. Its menu chooses a file, or a preset of the library. */
public final class PresetReferenceButton {
    private PresetReferenceButton() {}

    static MenuButton of(ParameterBinding<String> binding) {
        Consumer<String> choose = reference -> binding.apply(binding.stepName("Change"), reference);
        MenuButton button = Widgets.menuButton(binding.id() + "-preset", "", List::of);
        button.setOnShowing(event -> button.getItems()
                .setAll(
                        Widgets.menuItem(
                                "Choose a File…",
                                () -> chooseFile(button, binding).ifPresent(choose)),
                        libraryMenu(choose)));
        button.getStyleClass().add("preset-reference");
        button.textProperty().bind(binding.value().map(PresetReferenceButton::title));
        return button;
    }

    /** Returns a short name for a reference. */
    public static String title(String reference) {
        return reference.isEmpty()
                ? "None"
                : PresetReferenceType.isLibraryName(reference) ? reference : FilePathType.nameOf(reference);
    }

    /** Returns a menu of the library's names. */
    public static Menu libraryMenu(Consumer<String> choose) {
        return new Menu(
                "From the Library",
                null,
                Library.names().stream()
                        .map(name -> Widgets.menuItem(name, () -> choose.accept(name)))
                        .toArray(MenuItem[]::new));
    }

    private static Optional<String> chooseFile(Node owner, ParameterBinding<String> binding) {
        FileChooser chooser =
                FileButton.chooser(PresetReferenceType.FILE, binding.stepName("Choose the"), binding, binding.get());
        return Optional.ofNullable(chooser.showOpenDialog(owner.getScene().getWindow()))
                .map(File::getAbsolutePath);
    }
}

package spindrift.editor.control;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;

/** A tab whose page is made only when it is first opened. Making and styling them all would take seconds of the start. */
public final class LazyTab extends Tab {
    public LazyTab(String title, Supplier<Node> page) {
        super(title);
        selectedProperty().subscribe(selected -> {
            if (selected && getContent() == null) {
                setContent(page.get());
            }
        });
    }
}

package spindrift.editor.control;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;

/** A tab that creates its content when it is first opened. Creating every tab would add seconds to start-up. */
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

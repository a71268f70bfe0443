package spindrift.editor.control;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import spindrift.preview.Memo;

/** A tab whose page is made and joins the window only when it is first opened. Styling them all would take seconds of the start. */
public final class LazyTab extends Tab {
    private final Supplier<Node> page;

    public LazyTab(String title, Supplier<Node> page) {
        super(title);
        this.page = Memo.once(page);
        selectedProperty().subscribe(selected -> {
            if (selected) {
                setContent(page());
            }
        });
    }

    public Node page() {
        return page.get();
    }
}

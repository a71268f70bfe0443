package spindrift.editor.control;

import javafx.scene.Node;
import javafx.scene.control.Tab;

/** A tab whose page joins the window only when it is first opened. Styling them all would take seconds of the start. */
public final class LazyTab extends Tab {
    private final Node page;

    public LazyTab(String title, Node page) {
        super(title);
        this.page = page;
        selectedProperty().subscribe(selected -> {
            if (selected) {
                setContent(page);
            }
        });
    }

    public Node page() {
        return page;
    }
}

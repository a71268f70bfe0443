package spindrift.editor.inspector;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.util.Duration;

/** Points a control out: scrolls to it, and lights it for a while. */
final class ControlHighlight {
    private static final PseudoClass FOUND = PseudoClass.getPseudoClass("found");
    private static final Duration LIT = Duration.seconds(6);

    private ControlHighlight() {}

    /** Finds the controls of a setting on a page by its JSON path, from the preset or from a list's entry. */
    static void shine(ScrollPane page, String path) {
        String setting = path.substring(path.lastIndexOf(']') + 1).replaceFirst("^\\.", "");
        // A pair has a row for each part, and an optional group a word of its own.
        Pattern id = Pattern.compile(Stream.of(setting.split("\\.", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(-\\w+)?-", "", "(-(?!reset|choice)\\w+)?")));
        List<Node> rows = page.getContent().lookupAll("*").stream()
                .filter(node -> node.getId() != null && id.matcher(node.getId()).matches())
                .toList();
        rows.forEach(row -> row.pseudoClassStateChanged(FOUND, true));
        PauseTransition lit = new PauseTransition(LIT);
        lit.setOnFinished(event -> rows.forEach(row -> row.pseudoClassStateChanged(FOUND, false)));
        lit.play();
        rows.stream().findFirst().ifPresent(row -> scrollTo(page, row));
    }

    private static void scrollTo(ScrollPane page, Node row) {
        // A page that has only just been made has no size yet.
        Parent whole = page.getScene() == null ? page : page.getScene().getRoot();
        whole.applyCss();
        whole.layout();
        double room = page.getViewportBounds().getHeight();
        double hidden = page.getContent().getLayoutBounds().getHeight() - room;
        double y = page.getContent().sceneToLocal(row.localToScene(0, 0)).getY();
        page.setVvalue(hidden > 0 && y > 0.8 * room ? Math.min(1, (y - room / 2) / hidden) : 0);
    }
}

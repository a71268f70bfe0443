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

/** Scrolls to a control and highlights it for a few seconds. */
final class ControlHighlight {
    private static final PseudoClass FOUND = PseudoClass.getPseudoClass("found");
    private static final Duration DURATION = Duration.seconds(6);

    private ControlHighlight() {}

    /** Highlights the controls of a parameter, given its JSON path from the preset or from a list's entry. */
    static void highlight(ScrollPane page, String path) {
        String setting = path.substring(path.lastIndexOf(']') + 1).replaceFirst("^\\.", "");
        // A pair has a row for each part, and an optional group adds a word to the id.
        Pattern id = Pattern.compile(Stream.of(setting.split("\\.", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(-\\w+)?-", "", "(-(?!reset|choice)\\w+)?")));
        List<Node> rows = page.getContent().lookupAll("*").stream()
                .filter(node -> node.getId() != null && id.matcher(node.getId()).matches())
                .toList();
        rows.forEach(row -> row.pseudoClassStateChanged(FOUND, true));
        PauseTransition timer = new PauseTransition(DURATION);
        timer.setOnFinished(event -> rows.forEach(row -> row.pseudoClassStateChanged(FOUND, false)));
        timer.play();
        rows.stream().findFirst().ifPresent(row -> scrollTo(page, row));
    }

    private static void scrollTo(ScrollPane page, Node row) {
        // A page that has just been created has no size yet.
        Parent root = page.getScene() == null ? page : page.getScene().getRoot();
        root.applyCss();
        root.layout();
        double visibleHeight = page.getViewportBounds().getHeight();
        double hidden = page.getContent().getLayoutBounds().getHeight() - visibleHeight;
        double y = page.getContent().sceneToLocal(row.localToScene(0, 0)).getY();
        page.setVvalue(hidden > 0 && y > 0.8 * visibleHeight ? Math.min(1, (y - visibleHeight / 2) / hidden) : 0);
    }
}

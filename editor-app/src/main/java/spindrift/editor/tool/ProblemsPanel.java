package spindrift.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spindrift.editor.control.Parts;
import spindrift.editor.control.Rows;
import spindrift.editor.document.Causes;
import spindrift.editor.document.Field;
import spindrift.editor.document.Link;
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;
import spindrift.preview.check.Finding;
import spindrift.preview.check.Spot;
import spindrift.preview.check.StaleExemption;

/** What the rules find in the preset, a map of it, and its exemptions. */
final class ProblemsPanel extends BorderPane {
    private final Field<List<Exemption>> exemptions;
    private final Consumer<Spot> show;
    private final ListView<Object> list = new ListView<>();
    private final HBox asking = Parts.bar();

    ProblemsPanel(Link<Preset> preset, ProblemsFeed feed, Consumer<Spot> show, Runnable checkFolder) {
        this.show = show;
        Field<Checks> checks = Field.of(preset, Preset.CHECKS);
        exemptions = Field.of(checks, Checks.EXEMPTIONS);
        ObservableValue<Optional<ProblemsFeed.Problems>> problems = feed.work().made();
        setId(checks.id());
        getStyleClass().add("tool-panel");

        Label state = Parts.label("", "hint");
        state.setId("checked");
        state.textProperty().bind(problems.map(ProblemsPanel::state));
        Label nothing = Parts.label("", "hint");
        nothing.textProperty().bind(problems.map(found -> found.isPresent() ? "No problems." : ""));
        list.getStyleClass().addAll("entry-list", "findings");
        list.setPlaceholder(nothing);
        list.setCellFactory(unused -> new Line());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER
                    && list.getSelectionModel().getSelectedItem() instanceof Finding finding) {
                show.accept(finding.spot());
            }
        });
        Causes.of(problems, exemptions.value()).onChange(() -> fill(problems.getValue()));
        fill(problems.getValue());

        asking.managedProperty().bind(asking.visibleProperty());
        asking.setVisible(false);
        VBox main = Parts.column("main", list, asking);
        VBox.setVgrow(list, Priority.ALWAYS);
        state.setWrapText(true);
        VBox details = Parts.column(
                "details",
                Parts.label("Meant for", "heading"),
                Rows.of(checks),
                state,
                Parts.button(
                        "check-folder",
                        Feather.FOLDER,
                        "Check a folder…",
                        "Check many presets, and write a report",
                        checkFolder));
        setCenter(main);
        setRight(new HBox(
                new ChartView(problems.map(found -> found.map(ProblemsFeed.Problems::chart)), show), details));
    }

    private static String state(Optional<ProblemsFeed.Problems> problems) {
        if (problems.isEmpty()) {
            return "Checking…";
        }
        return problems.get().sailing() ? "Sailing the ships…" : "Checked. Click a problem to see it.";
    }

    private void fill(Optional<ProblemsFeed.Problems> problems) {
        List<Object> lines = new ArrayList<>();
        problems.ifPresent(found -> found.verdict().findings().stream()
                .filter(finding -> exemptions.get().stream().noneMatch(finding::isCoveredBy))
                .forEach(lines::add));
        lines.addAll(exemptions.get());
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
    }

    private void askWhy(Finding finding) {
        TextField reason = new TextField();
        reason.setId("reason");
        reason.setPromptText("Why may " + finding.subject() + " break it?");
        HBox.setHgrow(reason, Priority.ALWAYS);
        Button confirm =
                Parts.button("confirm-exemption", Feather.CHECK, "Exempt", "Save the reason in the preset", () -> {
                    Stream<Exemption> added =
                            Stream.of(finding.exemption(reason.getText().strip()));
                    exemptions.apply(
                            "Exempt from a rule",
                            Stream.concat(exemptions.get().stream(), added).toList());
                    asking.setVisible(false);
                });
        confirm.disableProperty()
                .bind(reason.textProperty()
                        .map(text -> text.isBlank() || !Exemption.REASON.kind().accepts(text)));
        reason.setOnAction(event -> confirm.fire());
        reason.setOnKeyPressed(event -> asking.setVisible(asking.isVisible() && event.getCode() != KeyCode.ESCAPE));
        asking.getChildren()
                .setAll(
                        Parts.label(finding.rule() + ":", "hint"),
                        reason,
                        confirm,
                        Parts.button("cancel-exemption", Feather.X, "", "Cancel", () -> asking.setVisible(false)));
        asking.setVisible(true);
        reason.requestFocus();
    }

    private void withdraw(Exemption exemption) {
        exemptions.apply(
                "Remove exemption",
                exemptions.get().stream()
                        .filter(other -> !other.equals(exemption))
                        .toList());
    }

    /** A finding or an exemption. */
    private final class Line extends ListCell<Object> {
        Line() {
            // So that its text wraps at the list's width.
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (getItem() instanceof Finding finding) {
                    show.accept(finding.spot());
                }
            });
        }

        @Override
        protected void updateItem(Object item, boolean empty) {
            super.updateItem(item, empty);
            if (item instanceof Finding finding) {
                Button exempt = Parts.button(
                        "exempt", Feather.SHIELD, "Exempt…", "Let this object break this rule", () -> askWhy(finding));
                exempt.setVisible(!finding.rule().equals(StaleExemption.RULE.id()));
                setGraphic(line(
                        Parts.label(String.valueOf(getIndex() + 1), "pin"),
                        finding.severity().toString(),
                        finding.subject() + " · " + finding.rule(),
                        finding.message() + " " + finding.fix(),
                        exempt));
            } else if (item instanceof Exemption exemption) {
                setGraphic(line(
                        new FontIcon(Feather.SHIELD),
                        "exempted",
                        exemption.get(Exemption.OBJECT) + " · exempt from " + exemption.get(Exemption.RULE),
                        exemption.get(Exemption.REASON),
                        Parts.button(
                                "withdraw", Feather.TRASH_2, "", "Remove the exemption", () -> withdraw(exemption))));
            } else {
                setGraphic(null);
            }
        }

        private Node line(Node mark, String style, String title, String words, Button action) {
            Text text = new Text(words);
            text.wrappingWidthProperty().bind(list.widthProperty().subtract(160));
            text.getStyleClass().add("words");
            mark.getStyleClass().add(style);
            HBox line = Parts.bar(mark, new VBox(Parts.label(title, "title"), text), Parts.spring(), action);
            line.prefWidthProperty().bind(list.widthProperty().subtract(34));
            line.getStyleClass().add("finding");
            return line;
        }
    }
}

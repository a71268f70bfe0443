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
import spindrift.editor.control.ParameterRows;
import spindrift.editor.control.Widgets;
import spindrift.editor.document.DependencyTracker;
import spindrift.editor.document.ParameterBinding;
import spindrift.editor.document.ValueBinding;
import spindrift.pipeline.check.Finding;
import spindrift.pipeline.check.FindingLocation;
import spindrift.pipeline.check.StaleExemption;
import spindrift.presets.Checks;
import spindrift.presets.Exemption;
import spindrift.presets.Preset;

/** Shows the preset's findings, its overview map and its exemptions. */
final class ProblemsPanel extends BorderPane {
    private final ParameterBinding<List<Exemption>> exemptions;
    private final Consumer<FindingLocation> show;
    private final ListView<Object> list = new ListView<>();
    private final HBox reasonBar = Widgets.bar();

    ProblemsPanel(
            ValueBinding<Preset> preset, LiveCheck liveCheck, Consumer<FindingLocation> show, Runnable checkFolder) {
        this.show = show;
        ParameterBinding<Checks> checks = ParameterBinding.of(preset, Preset.CHECKS);
        exemptions = ParameterBinding.of(checks, Checks.EXEMPTIONS);
        ObservableValue<Optional<LiveCheck.Problems>> problems =
                liveCheck.task().result();
        setId(checks.id());
        getStyleClass().add("tool-panel");

        Label state = Widgets.label("", "hint");
        state.setId("checked");
        state.textProperty().bind(problems.map(ProblemsPanel::state));
        Label placeholder = Widgets.label("", "hint");
        placeholder.textProperty().bind(problems.map(found -> found.isPresent() ? "No problems." : ""));
        list.getStyleClass().addAll("entry-list", "findings");
        list.setPlaceholder(placeholder);
        list.setCellFactory(unused -> new ProblemCell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER
                    && list.getSelectionModel().getSelectedItem() instanceof Finding finding) {
                show.accept(finding.location());
            }
        });
        DependencyTracker.watch(in -> fill(in.get(problems), in.get(exemptions.value())));

        reasonBar.managedProperty().bind(reasonBar.visibleProperty());
        reasonBar.setVisible(false);
        VBox main = Widgets.column("main", list, reasonBar);
        VBox.setVgrow(list, Priority.ALWAYS);
        state.setWrapText(true);
        VBox details = Widgets.column(
                "details",
                Widgets.label("Meant for", "heading"),
                ParameterRows.of(checks),
                state,
                Widgets.button(
                        "check-folder",
                        Feather.FOLDER,
                        "Check a folder…",
                        "Check many presets, and write a report",
                        checkFolder));
        setCenter(main);
        setRight(new HBox(
                new OverviewMapView(problems.map(found -> found.map(LiveCheck.Problems::map)), show), details));
    }

    private static String state(Optional<LiveCheck.Problems> problems) {
        if (problems.isEmpty()) {
            return "Checking…";
        }
        return problems.get().trialsPending() ? "Running sea trials…" : "Checked. Click a problem to see it.";
    }

    private void fill(Optional<LiveCheck.Problems> problems, List<Exemption> exempted) {
        List<Object> lines = new ArrayList<>();
        problems.ifPresent(found -> found.checkResult().findings().stream()
                .filter(finding -> exempted.stream().noneMatch(finding::isCoveredBy))
                .forEach(lines::add));
        lines.addAll(exempted);
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
    }

    private void askForReason(Finding finding) {
        TextField reason = new TextField();
        reason.setId("reason");
        reason.setPromptText("Reason for exempting " + finding.subject());
        HBox.setHgrow(reason, Priority.ALWAYS);
        Button confirm =
                Widgets.button("confirm-exemption", Feather.CHECK, "Exempt", "Save the reason in the preset", () -> {
                    Stream<Exemption> added =
                            Stream.of(finding.exemption(reason.getText().strip()));
                    exemptions.apply(
                            "Exempt from a rule",
                            Stream.concat(exemptions.get().stream(), added).toList());
                    reasonBar.setVisible(false);
                });
        confirm.disableProperty()
                .bind(reason.textProperty()
                        .map(text -> text.isBlank() || !Exemption.REASON.type().accepts(text)));
        reason.setOnAction(event -> confirm.fire());
        reason.setOnKeyPressed(
                event -> reasonBar.setVisible(reasonBar.isVisible() && event.getCode() != KeyCode.ESCAPE));
        reasonBar
                .getChildren()
                .setAll(
                        Widgets.label(finding.rule() + ":", "hint"),
                        reason,
                        confirm,
                        Widgets.button("cancel-exemption", Feather.X, "", "Cancel", () -> reasonBar.setVisible(false)));
        reasonBar.setVisible(true);
        reason.requestFocus();
    }

    private void removeExemption(Exemption exemption) {
        exemptions.apply(
                "Remove exemption",
                exemptions.get().stream()
                        .filter(other -> !other.equals(exemption))
                        .toList());
    }

    /** Shows a finding or an exemption. */
    private final class ProblemCell extends ListCell<Object> {
        ProblemCell() {
            // This makes the text wrap at the list's width.
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (getItem() instanceof Finding finding) {
                    show.accept(finding.location());
                }
            });
        }

        @Override
        protected void updateItem(Object item, boolean empty) {
            super.updateItem(item, empty);
            if (item instanceof Finding finding) {
                Button exempt = Widgets.button(
                        "exempt",
                        Feather.SHIELD,
                        "Exempt…",
                        "Exempt this object from this rule",
                        () -> askForReason(finding));
                exempt.setVisible(!finding.rule().equals(StaleExemption.RULE.id()));
                setGraphic(line(
                        Widgets.label(String.valueOf(getIndex() + 1), "pin"),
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
                        Widgets.button(
                                "remove-exemption",
                                Feather.TRASH_2,
                                "",
                                "Remove the exemption",
                                () -> removeExemption(exemption))));
            } else {
                setGraphic(null);
            }
        }

        private Node line(Node mark, String style, String title, String message, Button action) {
            Text text = new Text(message);
            text.wrappingWidthProperty().bind(list.widthProperty().subtract(160));
            text.getStyleClass().add("message");
            mark.getStyleClass().add(style);
            HBox line = Widgets.bar(mark, new VBox(Widgets.label(title, "title"), text), Widgets.spacer(), action);
            line.prefWidthProperty().bind(list.widthProperty().subtract(34));
            line.getStyleClass().add("finding");
            return line;
        }
    }
}

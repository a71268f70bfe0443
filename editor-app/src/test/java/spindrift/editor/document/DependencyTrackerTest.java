package spindrift.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;
import spindrift.presets.Preset;
import spindrift.presets.file.Opened;

class DependencyTrackerTest {
    private final BooleanProperty useFirst = new SimpleBooleanProperty(true);
    private final StringProperty first = new SimpleStringProperty("a");
    private final StringProperty second = new SimpleStringProperty("x");
    private final List<Object> seen = new ArrayList<>();

    private String chosen(Inputs in) {
        return in.get(useFirst) ? in.get(first) : in.get(second);
    }

    @Test
    void anActionRunsAgainOnlyForTheValuesThatItLastRead() {
        DependencyTracker.watch(in -> seen.add(chosen(in)));
        second.set("y");
        first.set("b");
        useFirst.set(false);
        first.set("c");
        second.set("z");

        assertThat(seen).containsExactly("a", "b", "y", "z");
    }

    @Test
    void anEditOfAnotherParameterDoesNotRunTheAction() {
        Document document = new Document(Opened.of(Preset.defaults().with(Preset.FORCE, 2.0)));
        ObservableValue<Double> force =
                ParameterBinding.of(document, Preset.FORCE).value();
        DependencyTracker.watch(in -> seen.add(in.get(force)));
        document.apply("Rename", document.get().with(Preset.NAME, "Dusk"));
        document.apply("Change force", document.get().with(Preset.FORCE, 3.0));

        assertThat(seen).containsExactly(2.0, 3.0);
    }

    @Test
    void aComputedValueFollowsTheBranchThatItTakes() {
        ObservableValue<String> value = ComputedValue.of(this::chosen);
        assertThat(value.getValue()).isEqualTo("a");
        useFirst.set(false);
        assertThat(value.getValue()).isEqualTo("x");
        second.set("y");
        assertThat(value.getValue()).isEqualTo("y");
    }

    @Test
    void aComputedValueFollowsAMappedValueThatHasNoOtherListener() {
        ObservableValue<Integer> length = first.map(String::length);
        ObservableValue<Integer> doubled = ComputedValue.of(in -> 2 * in.get(length));
        assertThat(doubled.getValue()).isEqualTo(2);
        first.set("abc");
        assertThat(doubled.getValue()).isEqualTo(6);
    }
}

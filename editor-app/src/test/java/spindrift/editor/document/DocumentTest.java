package spindrift.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.presets.Preset;
import spindrift.presets.Storm;
import spindrift.presets.coast.Coast;
import spindrift.presets.coast.PieceKind;
import spindrift.presets.coast.SettledPiece;
import spindrift.presets.coast.SettledPiecesType;
import spindrift.presets.color.Rgb;
import spindrift.presets.file.Opened;
import spindrift.presets.file.ParameterDocs;
import spindrift.presets.file.PresetException;
import spindrift.presets.file.PresetFiles;
import spindrift.presets.form.BooleanType;
import spindrift.presets.form.ColorType;
import spindrift.presets.form.EnumType;
import spindrift.presets.form.FileListType;
import spindrift.presets.form.FilePathType;
import spindrift.presets.form.Form;
import spindrift.presets.form.Group;
import spindrift.presets.form.ListType;
import spindrift.presets.form.OptionalType;
import spindrift.presets.form.Pair;
import spindrift.presets.form.PairType;
import spindrift.presets.form.Parameter;
import spindrift.presets.form.PresetReferenceType;
import spindrift.presets.form.Quantity;
import spindrift.presets.form.TextType;
import spindrift.presets.sea.EqualiserPoint;
import spindrift.presets.sea.Sea;
import spindrift.presets.sea.SeaKey;
import spindrift.presets.sea.SwellSystem;
import spindrift.presets.ship.Buoyancy;
import spindrift.presets.ship.Ship;
import spindrift.presets.ship.SpherePair;
import spindrift.presets.wind.Attenuation;
import spindrift.presets.wind.Emitter;
import spindrift.presets.wind.Wind;
import spindrift.presets.wind.Zone;

class DocumentTest {
    private final Document document = new Document(Opened.of(Preset.defaults()));
    private final ParameterBinding<Double> spread =
            ParameterBinding.of(ParameterBinding.of(document, Preset.SEA), Sea.SPREAD);

    @Test
    void aDragIsLiveAndMakesOneNamedStep() {
        UndoableEdit<Double> drag = spread.begin();
        drag.set(8.0);
        assertThat(spread.get()).isEqualTo(8);
        drag.set(9.0);
        drag.commit();
        assertThat(document.undoName().getValue()).isEqualTo("Change spread");
        assertThat(document.dirty().getValue()).isTrue();

        document.undo();
        assertThat(document.get()).isEqualTo(Preset.defaults());
        assertThat(document.dirty().getValue()).isFalse();
        assertThat(document.undoName().getValue()).isEmpty();
        assertThat(document.redoName().getValue()).isEqualTo("Change spread");
    }

    @Test
    void aDragThatEndsWhereItBeganLeavesRedoAlone() {
        spread.apply("First", 30.0);
        document.undo();
        UndoableEdit<Double> drag = spread.begin();
        drag.set(9.0);
        drag.set(25.0);
        drag.commit();
        assertThat(document.undoName().getValue()).isEmpty();
        assertThat(document.redoName().getValue()).isEqualTo("First");
    }

    @Test
    void aDragThatOutlivesItsFileDoesNotTouchTheNextOne() {
        UndoableEdit<Double> drag = spread.begin();
        Preset calm = Preset.defaults().with(Preset.FORCE, 0.0);
        document.load(Opened.of(calm));
        drag.set(9.0);
        drag.cancel();
        assertThat(document.get()).isEqualTo(calm);
    }

    @Test
    void theSelectionFollowsAKeyPastItsNeighbourButNotOntoIt() {
        ListSelection<SeaKey> key =
                new ListSelection<>(ParameterBinding.of(ParameterBinding.of(document, Preset.SEA), Sea.KEYS.keys()));
        key.select(1);
        ParameterBinding<Double> keyForce = ParameterBinding.of(key, SeaKey.FORCE);
        assertThat(keyForce.apply("Move", 7.0)).isFalse();
        assertThat(keyForce.apply("Move", 9.0)).isTrue();
        assertThat(key.index().getValue()).isEqualTo(2);
        assertThat(key.get().get(SeaKey.HEIGHT)).isEqualTo(0.6);
    }

    @Test
    void everyParameterSurvivesUndoRedoAndASave(@TempDir Path folder) throws PresetException, IOException {
        Emitter emitter = Emitter.FORM.defaults().with(Emitter.ATTENUATION, Optional.of(Attenuation.FORM.defaults()));
        document.apply(
                "Fill in",
                Preset.defaults()
                        .update(
                                Preset.SEA,
                                sea -> sea.with(Sea.SWELLS, List.of(SwellSystem.FORM.defaults()))
                                        .with(Sea.EQUALISER, List.of(EqualiserPoint.FORM.defaults())))
                        .with(Preset.COAST, Optional.of(Coast.FORM.defaults()))
                        .with(Preset.STORM, Optional.of(Storm.FORM.defaults()))
                        .with(
                                Preset.SHIPS,
                                List.of(Ship.FORM
                                        .defaults()
                                        .update(
                                                Ship.BUOYANCY,
                                                buoyancy -> buoyancy.with(
                                                        Buoyancy.SPHERES, List.of(SpherePair.FORM.defaults())))))
                        .update(
                                Preset.WIND,
                                wind -> wind.with(Wind.EMITTERS, List.of(emitter))
                                        .with(Wind.ZONES, List.of(Zone.FORM.defaults()))));
        List<ParameterBinding<?>> bindings = leaves(document);
        long rowsInTheReference = ParameterDocs.text()
                .lines()
                .filter(line -> line.matches("\\| `.*") && !line.matches(".*\\| (an object|a list of \\d).*"))
                .count();
        assertThat(bindings).hasSize((int) rowsInTheReference);

        for (ParameterBinding<?> binding : bindings) {
            Preset before = document.get();
            change(binding, folder.toRealPath());
            Preset after = document.get();
            assertThat(after).as(binding.id()).isNotEqualTo(before);

            PresetFiles.save(after, folder.resolve("sea.json"));
            assertThat(PresetFiles.open(folder.resolve("sea.json")).preset())
                    .as(binding.id())
                    .isEqualTo(after);
            // The force is a playhead, which undo leaves where it is.
            if (binding.id().equals(Preset.FORCE.name()) && after.equalsApartFromForce(before)) {
                continue;
            }
            document.undo();
            assertThat(document.get()).as(binding.id()).isEqualTo(before);
            document.redo();
            assertThat(document.get()).as(binding.id()).isEqualTo(after);
        }
    }

    private static <G extends Group<G>> List<ParameterBinding<?>> leaves(ValueBinding<G> group) {
        List<ParameterBinding<?>> leaves = new ArrayList<>();
        for (Parameter<G, ?> parameter : group.get().values().form().parameters()) {
            ParameterBinding<?> binding = ParameterBinding.of(group, parameter);
            if (binding.type() instanceof Form<?> form) {
                leaves.addAll(leavesOfGroup(binding, form));
            } else if (binding.type() instanceof ListType<?> list) {
                leaves.addAll(leavesOfEntry(binding, list));
            } else if (binding.type() instanceof OptionalType<?> optionalType) {
                leaves.addAll(leavesOfOptional(binding, optionalType));
            } else {
                leaves.add(binding);
            }
        }
        return leaves;
    }

    private static <G extends Group<G>> List<ParameterBinding<?>> leavesOfGroup(
            ParameterBinding<?> binding, Form<G> form) {
        return leaves(binding.as(form));
    }

    private static <G extends Group<G>> List<ParameterBinding<?>> leavesOfEntry(
            ParameterBinding<?> binding, ListType<G> list) {
        return leaves(new ListSelection<>(binding.as(list)));
    }

    private static <G extends Group<G>> List<ParameterBinding<?>> leavesOfOptional(
            ParameterBinding<?> binding, OptionalType<G> optionalType) {
        return leaves(binding.as(optionalType)
                .part("", optionalType.form(), Optional::orElseThrow, (old, group) -> Optional.of(group)));
    }

    private static void change(ParameterBinding<?> binding, Path folder) {
        if (binding.type() instanceof Quantity quantity) {
            set(
                    binding.as(quantity),
                    quantity.whole()
                            ? Math.ceil(quantity.slider().lerp(0.137))
                            : quantity.slider().lerp(0.137));
        } else if (binding.type() instanceof PairType pair) {
            set(
                    binding.as(pair),
                    new Pair(
                            pair.quantity().slider().lerp(0.137),
                            pair.quantity().slider().lerp(0.6)));
        } else if (binding.type() instanceof TextType text) {
            set(binding.as(text), "\"Große\" See/ø.png");
        } else if (binding.type() instanceof FilePathType file) {
            set(binding.as(file), folder.resolve("maps/north shore.png").toString());
        } else if (binding.type() instanceof PresetReferenceType reference) {
            set(binding.as(reference), folder.resolve("regions/bay.json").toString());
        } else if (binding.type() instanceof FileListType files) {
            set(
                    binding.as(files),
                    List.of(
                            folder.resolve("creak.wav").toString(),
                            folder.resolve("sounds/ächz.ogg").toString()));
        } else if (binding.type() instanceof BooleanType booleanType) {
            set(binding.as(booleanType), !binding.as(booleanType).get());
        } else if (binding.type() instanceof ColorType color) {
            set(binding.as(color), Rgb.of(0x123456));
        } else if (binding.type() instanceof SettledPiecesType pieces) {
            SettledPiece.Rotation upright = new SettledPiece.Rotation(0, 0, 0, 1);
            set(binding.as(pieces), List.of(new SettledPiece(PieceKind.DRIFTWOOD, 2, 0.5, 10.25, 0.125, -3, upright)));
        } else {
            chooseAnother(binding, (EnumType<?>) binding.type());
        }
    }

    private static <E extends Enum<E>> void chooseAnother(ParameterBinding<?> binding, EnumType<E> choice) {
        set(
                binding.as(choice),
                choice.options().stream()
                        .filter(option -> !option.equals(binding.get()))
                        .findFirst()
                        .orElseThrow());
    }

    private static <T> void set(ParameterBinding<T> binding, T value) {
        binding.apply("Change", value);
    }
}

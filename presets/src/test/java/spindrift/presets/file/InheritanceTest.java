package spindrift.presets.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.ParentPreset;
import spindrift.presets.Preset;
import spindrift.presets.diff.Difference;
import spindrift.presets.inheritance.Overrides;
import spindrift.presets.sea.Sea;
import spindrift.presets.ship.Hull;
import spindrift.presets.ship.Ship;
import spindrift.presets.sky.Sky;
import spindrift.presets.water.Water;

class InheritanceTest {
    private static final String BASE = """
            'name': 'Base', 'force': 4, 'water': {'glow': 2, 'diffuse': 0.5}, 'sky': {'image': 'sky.hdr'},
            'ships': [{'name': 'Lead', 'hull': 'sloop'}, {'name': 'Escort', 'heading': 10}],
            'tracks': {'sky.exposure': [{'force': 0, 'value': 1}, {'force': 12, 'value': -2}]}""";

    @TempDir
    Path folder;

    private Path write(String name, String fields) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), Samples.with(fields));
    }

    private Preset child(String fields) throws IOException, PresetException {
        write("base.json", BASE);
        return PresetFiles.open(write("regions/child.json", "'extends': '../base.json', " + fields))
                .preset();
    }

    /** Returns what a save writes after its header, with no white space and with single quotes. */
    private String saved(Preset child) {
        String text = PresetFiles.text(child, folder.resolve("regions/child.json"));
        return text.replaceAll("\\s", "")
                .replace('"', '\'')
                .replace("{'format':'spindrift','version':2,'extends':'../base.json'", "")
                .replaceAll("^,|}$", "");
    }

    @Test
    void whatAChildLeavesOutComesFromItsParent() throws Exception {
        Preset child = child("'force': 8, 'water': {'glow': 3}");

        assertThat(child.get(Preset.WATER).get(Water.GLOW)).isEqualTo(3);
        assertThat(child.get(Preset.WATER).get(Water.DIFFUSE)).isEqualTo(0.5);
        assertThat(child.get(Preset.SKY).get(Sky.EXPOSURE)).isEqualTo(-1);
        assertThat(Path.of(child.get(Preset.SKY).get(Sky.IMAGE)))
                .isEqualTo(folder.toRealPath().resolve("sky.hdr"));
    }

    @Test
    void aPlainValueBeatsAnInheritedTrack() throws Exception {
        Preset child = child("'sky': {'exposure': 0}");

        assertThat(child.atForce(12).get(Preset.SKY).get(Sky.EXPOSURE)).isEqualTo(0);
    }

    @Test
    void namedListsMergeByNameAndOthersAreReplaced() throws Exception {
        Preset child =
                child("'ships': [{'name': 'New'}, {'name': 'Lead', 'heading': 90}], 'sea': {'keys': [{'force': 5}]}");

        assertThat(child.get(Preset.SHIPS)).map(ship -> ship.get(Ship.NAME)).containsExactly("Lead", "Escort", "New");
        assertThat(child.get(Preset.SHIPS).get(0).get(Ship.HULL)).isEqualTo(Hull.SLOOP);
        assertThat(child.get(Preset.SHIPS).get(0).get(Ship.HEADING)).isEqualTo(90);
        assertThat(child.get(Preset.SEA).get(Sea.KEYS.keys())).hasSize(1);
    }

    /** Some equal the parent's values. They are overrides all the same, because the file has them. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'name':'Bay','force':9,'water':{'glow':3}",
                "'water':{'glow':2}",
                "'sky':{'exposure':0,'image':'../sky.hdr'}",
                "'ships':[{'name':'Lead','remove':true},{'name':'Escort','heading':10}]",
                "'ships':[]",
                "'ramps':{'tint':{'blend':'smooth'}},'$comment':'ours'",
                "'tracks':{'water.glow':[{'force':1,'value':2}]}"
            })
    void aSaveWritesOnlyTheOverrides(String fields) throws Exception {
        assertThat(saved(child(fields))).isEqualTo(fields);
    }

    @Test
    void anyListOfShipsComesBackFromASave() throws Exception {
        Random random = new Random(15);
        Supplier<List<Ship>> ships = () -> IntStream.range(0, random.nextInt(5))
                .mapToObj(i -> Ship.FORM
                        .defaults()
                        .with(Ship.NAME, "abc".substring(random.nextInt(3)))
                        .with(Ship.HEADING, (double) random.nextInt(2)))
                .toList();
        for (int run = 0; run < 60; run++) {
            Preset parent = Preset.defaults().with(Preset.SHIPS, ships.get());
            PresetFiles.save(parent, folder.resolve("base.json"));
            Preset child = parent.with(Preset.SHIPS, ships.get())
                    .withParent(new ParentPreset(
                            folder.toRealPath().resolve("base.json").toString(), parent));

            PresetFiles.save(child, folder.resolve("child.json"));

            assertThat(PresetFiles.open(folder.resolve("child.json")).preset().get(Preset.SHIPS))
                    .isEqualTo(child.get(Preset.SHIPS));
        }
    }

    @Test
    void aFlatCopyHasTheSameValuesAndNeedsNoParent() throws Exception {
        Preset child = child("'water': {'glow': 3}");
        PresetFiles.save(child.withoutParent(), folder.resolve("flat.json"));
        Files.delete(folder.resolve("base.json"));

        assertThat(PresetFiles.open(folder.resolve("flat.json")).preset()).isEqualTo(child.withoutParent());
    }

    @Test
    void anOverrideIsRevertedOrAppliedToTheParent() throws Exception {
        Preset child =
                child("'force': 9, 'water': {'glow': 3, 'spray': 0}, 'ships': [{'name': 'Escort', 'heading': 45}]");

        assertThat(Overrides.paths(child)).containsExactly("water.glow", "water.spray", "ships[1].heading");
        assertThat(saved(Overrides.revert(child, "water")))
                .isEqualTo("'force':9,'ships':[{'name':'Escort','heading':45}]");
        Preset before = child.parent().orElseThrow().preset();
        assertThat(Difference.between(before, Overrides.parentWith(child, "ships[1].heading")))
                .map(Difference::path)
                .containsExactly("ships[1].heading");
    }

    @Test
    void aChildKeepsItsOverridesWhileItsParentPassesThroughThem() throws Exception {
        Preset child = child("'water': {'glow': 3}");
        Preset parent = child.parent().orElseThrow().preset();

        for (double value : new double[] {3, 4}) {
            child = Overrides.rebase(
                    child,
                    parent.update(
                            Preset.WATER, water -> water.with(Water.GLOW, value).with(Water.DIFFUSE, value)));
        }

        assertThat(child.get(Preset.WATER).get(Water.GLOW)).isEqualTo(3);
        assertThat(child.get(Preset.WATER).get(Water.DIFFUSE)).isEqualTo(4);
    }

    @Test
    void aParentMayBeInTheLibraryAndStaysSoWhenSaved() throws Exception {
        Preset child =
                PresetFiles.open(write("child.json", "'extends': 'hurricane'")).preset();

        assertThat(child.withoutParent())
                .isEqualTo(Library.open("hurricane").preset().withoutParent());
        assertThat(PresetFiles.text(child, folder.resolve("elsewhere/copy.json")))
                .contains("\"extends\": \"hurricane\"");
    }

    @Test
    void aMissingParentIsNamedAndCanBeReplaced() throws Exception {
        Path child = write("child.json", "'extends': 'gone.json', 'water': {'glow': 3}");

        assertThatThrownBy(() -> PresetFiles.open(child))
                .isInstanceOf(ParentException.class)
                .hasMessageContainingAll(
                        "child.json", "its parent \"gone.json\"", "the file or its folder does not exist");
        assertThat(PresetFiles.text(
                        PresetFiles.openWithParent(child, write("base.json", BASE))
                                .preset(),
                        child))
                .contains("\"extends\": \"base.json\"", "\"glow\": 3");
    }

    @Test
    void aCycleIsSpeltOutAndNeverWritten() throws Exception {
        write("a.json", "'extends': 'b.json'");
        Path second = write("b.json", "'extends': './a.json'");
        Preset child = child("'force': 1");

        assertThatThrownBy(() -> PresetFiles.open(second))
                .hasMessageContaining("cycle: b.json extends a.json extends b.json");
        assertThatThrownBy(() -> PresetFiles.save(child, folder.resolve("base.json")))
                .hasMessageContaining("cannot extend itself");
        assertThat(folder.resolve("base.json")).hasContent(Samples.with(BASE));
    }
}

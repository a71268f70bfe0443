package spindrift.pipeline.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.presets.Preset;
import spindrift.presets.file.PresetException;
import spindrift.presets.form.Range;

class DesignSheetTest {
    @TempDir
    Path folder;

    private DesignSheet sheet(String text) throws IOException, PresetException {
        return DesignSheet.open(Files.writeString(folder.resolve("design.csv"), text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Preset,Forces,Greatest height (m),Ships\nbay,2-6.5,1.5,3\n",
                "bay,2 to 6.5,1.5 m,3",
                "bay,2,6.5,1.5,3",
                "preset,minForce,maxForce,maxHeight,ships\nbay,2,6.5,1.5,3",
                "\uFEFFOcean design;;;\r\n\r\nShips;Max height;Force to;Force from;File\r\n3;1,5;6,5;2;bay\r\n3;;;;Total\r\n"
            })
    void commonSheetLayoutsGiveTheSameRow(String text) throws Exception {
        assertThat(sheet(text).rows())
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .isEqualTo(new DesignRow(
                                row.line(), "bay", Optional.of(new Range(2, 6.5)), Optional.of(1.5), Optional.of(3))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bay,07-Mar,1,1|write 3 to 7",
                "bay,0-13,1,1|from 0 to 12",
                "bay,0-4,tall,1|\"tall\"",
                "bay,0-4,1,1.5|whole number",
                ",0-4,1,1|no preset"
            })
    void anInvalidNumberIsRejectedWithItsLineNumber(String row, String reason) {
        assertThatThrownBy(() -> sheet("Preset,Forces,Height,Ships\n" + row))
                .hasMessageContainingAll("design.csv: line 2", reason);
    }

    @Test
    void aRowNamesAFileByTheEndOfItsPathOrAPresetByItsName() throws Exception {
        DesignSheet sheet = sheet("North\\Bay.json,,,1\nbay,,,2\nay,,,3\nopen sea,,,4\nsouth/bay,,,5");
        assertThat(sheet.rowsFor("game/north/bay.json", Optional.of(Preset.defaults())))
                .extracting(row -> row.ships().orElseThrow())
                .containsExactly(1, 2, 4);
    }
}

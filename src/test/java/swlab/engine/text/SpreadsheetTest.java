package swlab.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", " =A1", "@SUM(A1)", "-1+3", "+cmd", "\tx", "-1\n"})
    void whatWouldBeComputedGetsAnApostrophe(String cell) {
        assertThat(Spreadsheet.inert(cell)).isEqualTo("'" + cell);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Ada", "a=b", "-3", "+1.5E+3", "-1e-16", "-Infinity"})
    void wordsAndLoneNumbersStayAsTheyAre(String cell) {
        assertThat(Spreadsheet.inert(cell)).isEqualTo(cell);
    }
}

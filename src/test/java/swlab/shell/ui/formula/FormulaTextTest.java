package swlab.shell.ui.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.formula.Definition;
import swlab.engine.formula.Part;
import swlab.engine.formula.Template;
import swlab.engine.text.BadInput;

class FormulaTextTest {
    @Test
    void everyTemplateSurvivesTheBoxes() {
        for (Template template : Template.values()) {
            assertThat(FormulaText.of(template.formulas()).formulas()).isEqualTo(template.formulas());
        }
    }

    @Test
    void aLineBreakStartsAFormulaOnlyBeforeAField() {
        assertThat(new FormulaText(Map.of(Part.COMBINE, "s = if(a.s\n  == 0, 1, 2)\n\n n = a.n\n")).formulas())
                .containsExactly("combine s = if(a.s == 0, 1, 2)", "combine n = a.n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            empty 0//combine a                                     # UNIT
            empty s=0,n=0//unit s=x,n=1//combine s=1//combine n=y  # COMBINE
            empty s=0,n=0//unit s=x,n=1//combine s=1,n=1           # FINALIZE
            empty 0//unit x//combine a//inverse a -                # INVERSE
            """)
    void aComplaintFindsItsBox(String lines, Part expected) {
        FormulaText text = FormulaText.of(List.of(lines.split("//")));
        assertThatThrownBy(() -> Definition.parse(text.formulas()))
                .isInstanceOfSatisfying(
                        BadInput.class, e -> assertThat(text.blamed(e)).isEqualTo(expected));
    }
}

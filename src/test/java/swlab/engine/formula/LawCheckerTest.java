package swlab.engine.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.value.NumberType;

class LawCheckerTest {
    /** One letter per law, in order: No counterexample, Rounding, Overflow or Broken. */
    private static String verdicts(FormulaAggregation op) {
        return LawChecker.check(op).stream()
                .map(finding -> finding.verdict().name().substring(0, 1))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "SUM, NRNB",
        "MEAN, NRNBR",
        "AVERAGE_OF_TWO, BBNB",
        "MAX, NNNN",
        "RANGE, NNNB",
        "DECAYING_MEAN, NRBB",
        "GEOMETRIC_MEAN, NRNB",
        "PRODUCT_WITH_DIVISION, NRNBB"
    })
    void judgesTheTemplates(Template template, String expected) {
        for (NumberType numbers : List.of(NumberType.DOUBLE, NumberType.FLOAT)) {
            assertThat(verdicts(new FormulaAggregation(Definition.parse(template.formulas()), numbers)))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            empty 0//unit x//combine max(a, b)                     # BNNN
            empty 0//unit x//combine a - b                         # BBBB
            empty 0//unit x//combine a + b + 1e-13 * a * a * b     # NBBB
            empty 0//unit x//combine (a / 3 + b / 3) * 3           # RRNB
            empty 0//unit abs(x)//combine sqrt(a^2 + b^2)          # NRNB
            empty 0//unit x//combine a + b//inverse b - a          # NRNBB
            empty 0//unit x//combine max(-500, min(500, a + b))    # BBNB
            empty 0//unit x//combine min(a + b, 5000)              # BBNB
            empty 0//unit x//combine min(a + b, 10^6)              # BBNB
            empty -Infinity//unit x//combine log(exp(a) + exp(b))  # ORNB
            empty 0//unit x//combine a + b + exp(a * b)            # BBNB
            empty 0//unit x//combine if(b == 0, a, b)              # NNBN
            empty s=0,junk=0//unit s=x,junk=x//combine s=a.s+b.s,junk=a.junk-b.junk//finalize s # NRNB
            empty s=0,k=0//unit s=x,k=x//combine s=a.s+b.s+a.k*b.k,k=a.k+2b.k//finalize s # BBBB
            """)
    void tellsRoundingFromARealViolation(String lines, String expected) {
        assertThat(verdicts(FormulaAggregationTest.of(lines))).isEqualTo(expected);
    }

    @Test
    void givesSmallCounterexamplesWithBothSides() {
        assertThat(LawChecker.check(FormulaAggregationTest.of("empty 0//unit x//combine (a+b)/2")))
                .extracting(Finding::evidence)
                .containsExactly(
                        "empty ⊕ 1 gives 0.5, not 1.",
                        "(1 ⊕ 2) ⊕ 3 gives 2.25, but 1 ⊕ (2 ⊕ 3) gives 1.75.",
                        "",
                        "1 ⊕ 2 gives 1.5, which is neither 1 nor 2.");
    }

    @Test
    void shrinksACounterexampleFoundAtRandom() {
        Finding finding = LawChecker.check(FormulaAggregationTest.of("empty 0//unit x//combine if(a > 50, a, a + b)"))
                .get(1);
        assertThat(finding.verdict()).isEqualTo(Finding.Verdict.BROKEN);
        assertThat(finding.values()).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void theEvidenceHoldsForTheCombineAsTyped() {
        assertThat(LawChecker.check(FormulaAggregationTest.of("empty 0//unit x*x//combine a+b")))
                .extracting(Finding::evidence)
                .contains("1 ⊕ 4 gives 5, which is neither 1 nor 4.");
    }
}

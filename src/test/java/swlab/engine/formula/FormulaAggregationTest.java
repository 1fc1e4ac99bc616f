package swlab.engine.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Mean;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.TwoStack;
import swlab.window.Window;

class FormulaAggregationTest {
    /** The lines are separated by {@code //}. */
    static FormulaAggregation of(String lines) {
        return new FormulaAggregation(Definition.parse(List.of(lines.split("//"))), NumberType.DOUBLE);
    }

    private static <A> String result(LabAggregation<A> op, NumberType numbers, double... values) {
        Window<Element, Value> window = new TwoStack<>(op);
        for (int i = 0; i < values.length; i++) {
            window.push(new Element(i, numbers.of(values[i])));
        }
        Value result = window.eval();
        return result == null ? "none" : result.text();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            1 + 2 * 3                  # 7
            -2^2                       # -4
            2^-1                       # 0.5
            2^-1 * 4                   # 2
            2**3^2                     # 512
            0.1 + 0.2                  # 0.30000000000000004
            1 / 0                      # Infinity
            0 / 0                      # NaN
            9^9^9^9                    # Infinity
            1e999999999                # Infinity
            −∞                         # -Infinity
            MAX(1, 5, 3) - min(2, -2)  # 7
            if(1 < 2 && !(2 <> 2), 3, 4) # 3
            7 % 4 + round(-2.5)        # 0
            gcd(12, -18) + xor(5, 1)   # 10
            gcd(0.5, 1)                # NaN
            2pi > 6                    # 1
            """)
    void computes(String formula, String expected) {
        FormulaAggregation op = of("empty " + formula + "//unit x//combine a");
        assertThat(op.show(op.empty())).isEqualTo(expected);
    }

    @Test
    void theMeanTemplateIsTheBuiltInMeanDownToItsRounding() {
        Random random = new Random(1);
        for (NumberType numbers : List.of(NumberType.DOUBLE, NumberType.FLOAT)) {
            FormulaAggregation op = new FormulaAggregation(Definition.parse(Template.MEAN.formulas()), numbers);
            for (int size = 0; size < 30; size++) {
                double[] values = random.doubles(size).toArray();
                assertThat(result(op, numbers, values)).isEqualTo(result(new Mean(numbers), numbers, values));
            }
        }
    }

    @Test
    void fieldsMayTakeALineEachAndUnitKnowsTheArrivalNumber() {
        FormulaAggregation op = of("empty: v = -inf//empty at = -1//unit at = i; v = x//combine v = max(a.v, b.v)"
                + "//combine at = if(a.v >= b.v, a.at, b.at)//finalize = at");
        assertThat(result(op, NumberType.DOUBLE, 3, 9, 9, 1)).isEqualTo("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            empty 0//unit x                                   # 0 # combine is missing
            empty 0//unit x//combin a+b                       # 3 # combine
            empty 0//unit x//combine a + c                    # 3 # a, b
            empty x//unit x//combine a                        # 1 # constant
            empty 0,5//unit x//combine a                      # 1 # point
            empty 0//unit (x//combine a                       # 2 # not closed
            empty 0//unit x)(//combine a                      # 2 # not opened
            empty 0//unit x +//combine a                      # 2 # cannot be read
            empty 0//unit fact(x)//combine a                  # 2 # no function
            empty 0//unit sqrt(x, 2)//combine a               # 2 # 1 operand
            empty 0//unit "text"//combine a                   # 2 # not a number
            empty 0//unit x.getClass()//combine a             # 2 # is unknown
            empty s=0//unit x//combine a.s(b.s + 1)           # 3 # is unknown
            empty 0//unit none//combine a                     # 2 # finalize
            empty s=0, n=0//unit s=x//combine a               # 2 # n =
            empty s=0//unit t=x//combine a                    # 2 # no field
            empty s=0, s=1//unit s=x//combine a               # 1 # twice
            empty s=0,n=0//unit s=x,n=1//combine s=a,n=1      # 3 # a.s, a.n
            empty s=0,n=0//unit s=x,n=1//combine s=1,n=1      # 0 # finalize is missing
            empty 0//unit x//combine a//claims fast           # 4 # selective
            empty a=0,b=0,c=0,d=0,e=0,f=0,g=0,h=0,j=0         # 1 # 8 fields
            """)
    void explainsAMistakeAndNamesItsLine(String lines, int line, String advice) {
        assertThatThrownBy(() -> of(lines))
                .isInstanceOfSatisfying(
                        BadInput.class, e -> assertThat(e.line()).isEqualTo(line))
                .hasMessageContaining(advice);
    }

    @Test
    void refusesWhatIsTooLongOrTooDeep() {
        assertThatThrownBy(() -> of("empty 0//unit x//combine a" + "+b".repeat(500)))
                .hasMessageContaining("1,000");
        assertThatThrownBy(() -> of("empty 0//unit x//combine a" + "+b".repeat(400)))
                .hasMessageContaining("100 steps");
    }

    @Test
    void anyTypoIsEitherAFormulaOrBadInput() {
        String[] pieces = {
            "a", "b", "1", "0.5", "+", "-", "*", "^", "(", ")", ",", ".", "max(", "if(", "=", "<", "!", " ", "e", "\"",
            "[", "]", "\\", "0x", "٣"
        };
        Random random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < 8_000; i++) {
            String formula = random.ints(1 + random.nextInt(7), 0, pieces.length)
                    .mapToObj(n -> pieces[n])
                    .collect(Collectors.joining());
            Throwable thrown =
                    catchThrowable(() -> result(of("empty 0//unit x//combine " + formula), NumberType.DOUBLE, 1, 2));
            if (thrown == null) {
                accepted++;
            } else {
                assertThat(thrown).as(formula).isInstanceOf(BadInput.class);
            }
        }
        assertThat(accepted).isGreaterThan(100);
    }

    @Test
    void travelsInAScenario() {
        Scenario scenario = Scenario.EMPTY.withAggregation("custom").withFormulas(Template.RANGE.formulas());
        LabAggregation<?> op =
                ScenarioReader.read(ScenarioWriter.write(scenario), "range.swl").createAggregation();
        assertThat(op.title()).isEqualTo("Range");
        assertThat(result(op, NumberType.DOUBLE, 4, 9, 2)).isEqualTo("7");
        assertThat(result(op, NumberType.DOUBLE)).isEqualTo("none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            aggregation custom//formula empty 0// //formula unit y                                 # f.swl:4:
            window 3//aggregation custom                                                          # f.swl:2:
            numbers integer//aggregation custom//formula empty 0//formula unit x//formula combine a # f.swl:2: Formulas compute
            """)
    void aScenarioPlacesTheComplaint(String text, String start) {
        assertThatThrownBy(() ->
                        ScenarioReader.read(text.replace("//", "\n"), "f.swl").createAggregation())
                .hasMessageStartingWith(start);
    }
}

package swlab.shell.ui.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import swlab.engine.formula.Definition;
import swlab.engine.formula.Finding;
import swlab.engine.formula.FormulaAggregation;
import swlab.engine.formula.Law;
import swlab.engine.formula.LawChecker;
import swlab.engine.formula.Template;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.playback.Disagreements;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Runs;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;

class CounterexampleTest {
    private static Playback load(List<String> formulas, Law law) {
        Finding finding =
                LawChecker.check(new FormulaAggregation(Definition.parse(formulas), NumberType.DOUBLE)).stream()
                        .filter(each -> each.law() == law)
                        .findFirst()
                        .orElseThrow();
        String saved = ScenarioWriter.write(Counterexample.scenario(Scenario.EMPTY.withFormulas(formulas), finding));
        return Runs.open(saved);
    }

    private static String results(Playback playback) {
        return playback.frame(playback.end()).lanes().stream()
                .map(lane -> lane.algorithm().id() + "=" + AggregateFormatter.result(lane.result()))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            empty 0//unit x//combine (a+b)/2                   # ASSOCIATIVITY # two-stack=0.6875 recompute=2.125
            empty 0//unit x//combine (a+b)/2                   # IDENTITY      # two-stack=0.25 recompute=0.5
            empty 0//unit x//combine a + b                     # ASSOCIATIVITY # two-stack=0.6 recompute=0.6000000000000001
            empty 0//unit x//combine a + b//claims selective   # SELECTIVITY   # deque=1 recompute=3
            empty 1//unit x//combine a * b//inverse a / b      # INVERSE       # running=NaN recompute=2
            empty 0//unit x//combine a + b//inverse b - a      # INVERSE       # running=-2 recompute=2
            """)
    void theAlgorithmThatReliesOnTheLawDisagreesWithRecompute(String lines, Law law, String expected) {
        assertThat(results(load(List.of(lines.split("//")), law))).isEqualTo(expected);
    }

    @Test
    void aFaultInAHiddenFieldIsBroughtToLight() {
        Playback playback = load(
                List.of("empty s=0, k=0", "unit s=x, k=x", "combine s=a.s+b.s+a.k*b.k, k=a.k+2b.k", "finalize s"),
                Law.ASSOCIATIVITY);
        assertThat(Disagreements.find(playback).get(playback.operations().count()))
                .isTrue();
    }

    @Test
    void whenAllLanesAreWrongAlikeTheTitleTellsTheFault() {
        Playback playback = load(List.of("empty 0", "unit x", "combine max(a, b)"), Law.IDENTITY);
        assertThat(playback.scenario().title()).isEqualTo("empty ⊕ -1 gives 0, not -1.");
        assertThat(results(playback)).isEqualTo("recompute=0");
    }

    @Test
    void aFalseClaimOfCommutativityTripsTheDequeThatComparesValues() {
        Playback playback = load(
                List.of("empty 0", "unit x", "combine if(a == 0, b, a)", "claims commutative selective"),
                Law.COMMUTATIVITY);
        assertThat(results(playback)).isEqualTo("deque-fifo=2 recompute=1");
    }

    @Test
    void anOrderThatMattersIsShownBothWays() {
        Playback playback = load(Template.DECAYING_MEAN.formulas(), Law.COMMUTATIVITY);
        assertThat(playback.operations().elements()).extracting(Element::text).containsExactly("1", "2", "2", "1");
    }
}

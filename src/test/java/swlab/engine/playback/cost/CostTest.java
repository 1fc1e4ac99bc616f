package swlab.engine.playback.cost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.picture.PictureAssert;
import swlab.engine.picture.Sketch;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Run;
import swlab.engine.playback.Runs;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.value.NumberType;

class CostTest {
    @Property(tries = 30, seed = "1")
    void twoStackCountsAndCoinsMatchACounterModel(@ForAll long seed) {
        Playback playback = Runs.open(Runs.script(new Random(seed), 20, 9));
        Run<?> track = playback.runs().get(0);
        int waiting = 0;
        int flipped = 0;
        int worst = 0;
        int total = 0;
        for (int done = 1; done <= playback.operations().count(); done++) {
            int combines = playback.operations().isPush(done) ? 1 : flipped == 0 ? waiting : 0;
            if (playback.operations().isPush(done)) {
                waiting++;
            } else {
                waiting -= combines;
                flipped += combines - 1;
            }
            worst = Math.max(worst, combines);
            total += combines;
            assertThat(Measure.COMBINES.after(track.costs(), playback.operations(), done))
                    .isEqualTo(new Measure.Reading(
                            combines,
                            worst,
                            (double) total / playback.operations().end(done)));
            assertThat(Coins.balance(
                            playback.frame(Position.after(done)).lanes().get(0)))
                    .isEqualTo(waiting);
        }
    }

    @Property(tries = 15, seed = "2")
    void everyLaneWithCoinsStaysSolventAndWithinItsBound(@ForAll long seed) {
        Playback playback = Playback.open(ScenarioReader.read(
                        "aggregation max\n" + Runs.script(new Random(seed), 12, 9), "")
                .withAlgorithms(fitting("max").stream().map(Algorithm::id).toList()));
        Operations operations = playback.operations();
        List<String> amortized = new ArrayList<>();
        for (Run<?> track : playback.runs()) {
            Coins.of(track, operations).ifPresent(coins -> {
                amortized.add(track.algorithm().id());
                assertThat(coins.lowest()).isZero();
                for (int done = 1; done <= operations.count(); done++) {
                    assertThat(track.costs().totalWork(done)
                                    + track.costs().coins().get(done))
                            .isLessThanOrEqualTo(boundStatedIn(coins.argument(done)));
                }
                Sketch sketch = new Sketch(300, 100);
                coins.draw(sketch, 3, (int) Math.floorMod(seed, 40L), 1);
                PictureAssert.assertTidy(sketch.finish(), track.algorithm().id());
            });
        }
        assertThat(amortized).contains("two-stack", "deque").doesNotContain("recompute");
    }

    private static long boundStatedIn(String argument) {
        Matcher bound = Pattern.compile("≤ 2 × (\\d+) \\w+(?: \\+ (\\d+))?").matcher(argument);
        assertThat(bound.find()).as(argument).isTrue();
        return 2 * Long.parseLong(bound.group(1)) + (bound.group(2) == null ? 0 : Long.parseLong(bound.group(2)));
    }

    static List<Algorithm> fitting(String aggregation) {
        return Runs.algorithms()
                .filter(algorithm ->
                        algorithm.refusal(AggregationCatalogue.find(aggregation, NumberType.DOUBLE)) == null)
                .toList();
    }

    @Test
    void everyHardInputOpensForEveryPairAndSurvivesSaving() {
        for (NumberType numbers : NumberType.values()) {
            Runs.algorithms().forEach(algorithm -> {
                for (LabAggregation<?> aggregation : Runs.fitting(algorithm, numbers)) {
                    Scenario settings = Scenario.EMPTY
                            .withAlgorithms(List.of(algorithm.id()))
                            .withAggregation(aggregation.id())
                            .withNumbers(numbers);
                    List<HardInput> inputs = aggregation.id().equals("sum")
                            ? HardInput.all(List.of(algorithm))
                            : List.of(new HardInput.Worst(algorithm));
                    for (HardInput input : inputs) {
                        Operations operations = Runs.open(ScenarioWriter.write(input.forPlayground(
                                        Playback.open(settings.withWindow(new WindowSize.Count(8))))))
                                .operations();
                        assertThat(operations.elements()).hasSize(32);
                        assertThat(operations.largestWindow()).isEqualTo(8);
                    }
                }
            });
        }
    }

    @Test
    void theDequesWorstCaseCostsAWholeWindowInOnePush() {
        for (String aggregation : List.of("min", "max")) {
            Scenario settings = ScenarioReader.read("algorithms deque\nwindow 50\naggregation " + aggregation, "");
            Playback playback = Playback.open(
                    new HardInput.Worst(AlgorithmCatalogue.find("deque")).forPlayground(Playback.open(settings)));
            assertThat(Measure.COMPARISONS
                            .after(
                                    playback.runs().get(0).costs(),
                                    playback.operations(),
                                    playback.operations().count())
                            .worst())
                    .isEqualTo(49);
        }
    }
}

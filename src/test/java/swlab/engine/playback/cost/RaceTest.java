package swlab.engine.playback.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import swlab.engine.input.InputShape;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.picture.Picture;
import swlab.engine.picture.PictureAssert;
import swlab.engine.playback.Costs;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Operations;
import swlab.engine.scenario.Scenario;

class RaceTest {
    private static final HardInput ASCENDING = new HardInput.Shaped(InputShape.ASCENDING);

    private static Race race(String aggregation, List<Algorithm> algorithms, HardInput input, int window, long budget) {
        return new Race(
                Scenario.EMPTY.withAggregation(aggregation), algorithms, input, List.of(4, window), 2 * window, budget);
    }

    private static List<RaceResult> run(Race race) {
        List<RaceResult> heats = new ArrayList<>();
        race.run(heats::add);
        return heats;
    }

    @Test
    void countsWhatArithmeticPredicts() {
        List<Algorithm> algorithms = Stream.of("two-stack", "deque", "recompute")
                .map(AlgorithmCatalogue::find)
                .toList();
        List<RaceResult> heats =
                run(race("max", algorithms, ASCENDING, 100, Long.MAX_VALUE)).subList(3, 6);

        assertThat(heats).extracting(RaceResult::total).containsExactly(3 * 200L, 200L, 200L * 100);
        assertThat(heats).extracting(RaceResult::worst).containsExactly(100L, 1L, 100L);
    }

    @Test
    void agreesWithThePlaygroundForEveryAlgorithmAndInput() {
        for (String aggregation : List.of("max", "sum")) {
            List<Algorithm> algorithms = CostTest.fitting(aggregation);
            for (HardInput input : HardInput.all(algorithms)) {
                Race race = race(aggregation, algorithms, input, 30, Long.MAX_VALUE);
                List<RaceResult> heats = run(race);
                for (RaceResult heat : heats) {
                    Playback playback = Playback.open(input.script(race.settings(), heat.window(), heat.window() + 60)
                            .withAlgorithms(List.of(heat.algorithm().id())));
                    Operations operations = playback.operations();
                    Costs costs = playback.tracks().get(0).costs();
                    long evals = IntStream.range(heat.window() + 1, operations.rowCount())
                            .map(row -> costs.evals().get(operations.rowEnd(row)))
                            .sum();
                    assertThat(heat.total())
                            .as("%s on %s", heat.algorithm().id(), input.title())
                            .isEqualTo(costs.totalWork(operations.count()) - costs.totalWork(heat.window()) + evals);
                }
                PictureAssert.assertTidy(RaceChart.draw(race, heats, 900, 240, 1), input.title());
            }
        }
    }

    @Test
    void linesThatCoincideAreEachNamed() {
        List<Algorithm> all = CostTest.fitting("max");
        Race race = race("max", all, ASCENDING, 100, Long.MAX_VALUE);
        Picture charts = RaceChart.draw(race, run(race), 950, 250, 1);

        PictureAssert.assertTidy(charts, "named");
        for (Algorithm algorithm : all) {
            assertThat(charts.texts())
                    .filteredOn(text -> text.text().equals(algorithm.title()))
                    .hasSize(2);
        }
    }

    @Test
    void aStoppedHeatIsALowerBoundAndIsNotDrawn() {
        List<Algorithm> recompute = List.of(AlgorithmCatalogue.find("recompute"));
        Race race = race("sum", recompute, ASCENDING, 100, 5_000);
        List<RaceResult> heats = run(race);

        assertThat(heats).extracting(RaceResult::end).containsExactly(RaceResult.End.FINISHED, RaceResult.End.STOPPED);
        assertThat(heats.get(1).totalText()).isEqualTo("> 5,000");
        assertThat(heats.get(1).remark()).contains("operation 102 of 400");
        assertThat(RaceChart.draw(race, heats, 900, 240, 1))
                .isEqualTo(RaceChart.draw(race, heats.subList(0, 1), 900, 240, 1));
    }

    @Test
    void aWindowPastTheAggregationsLimitIsRefusedWithItsReason() {
        List<RaceResult> heats =
                run(race("concat", List.of(AlgorithmCatalogue.find("two-stack")), ASCENDING, 1_001, Long.MAX_VALUE));

        assertThat(heats).extracting(RaceResult::end).containsExactly(RaceResult.End.FINISHED, RaceResult.End.REFUSED);
        assertThat(heats.get(1).remark()).contains("1,000");
    }

    /** Each click on another input cancels a race, and those that ran on would share the cores with the new one. */
    @Test
    void stopsWhileItsInputIsMade() {
        for (HardInput input : HardInput.all(CostTest.fitting("max"))) {
            Thread.currentThread().interrupt();
            try {
                assertThatThrownBy(
                                () -> Operations.of(input.script(Scenario.EMPTY.withAggregation("max"), 100, 5_000)),
                                input.id())
                        .isInstanceOf(CancellationException.class);
            } finally {
                Thread.interrupted();
            }
        }
    }

    @Test
    void stopsWhenInterrupted() {
        Race race = race("max", CostTest.fitting("max"), ASCENDING, 100, Long.MAX_VALUE);
        try {
            assertThatThrownBy(() -> race.run(heat -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void aFullTreeStaysWithinItsLogBoundUntilTheWindowChangesItsSize() {
        List<Algorithm> tree = List.of(AlgorithmCatalogue.find("flat-tree"));
        assertThat(run(race("sum", tree, ASCENDING, 1_024, Long.MAX_VALUE))
                        .get(1)
                        .worst())
                .isBetween(10L, 21L);
        assertThat(run(race("sum", tree, new HardInput.Bursts(), 1_024, Long.MAX_VALUE))
                        .get(1)
                        .worst())
                .isGreaterThan(100);
    }

    @Test
    void aHeavyAggregationStopsNoAlgorithmThatALightOneLetsFinish() {
        List<Algorithm> all = CostTest.fitting("median");
        List<RaceResult> heavy = run(race("median", all, ASCENDING, 100, 20_000));
        assertThat(heavy).hasSize(2 * all.size()).allMatch(heat -> heat.end() == RaceResult.End.FINISHED);
        assertThat(heavy).isEqualTo(run(race("count", all, ASCENDING, 100, 20_000)));
    }

    @Test
    void whileItRunsNoNameFallsBelowTheAxis() {
        List<Algorithm> all = CostTest.fitting("max");
        Race race = new Race(
                Scenario.EMPTY.withAggregation("max"),
                all,
                ASCENDING,
                List.of(4, 10, 100, 10_000),
                100,
                Long.MAX_VALUE);
        List<RaceResult> heats = run(race);
        for (int ended = 1; ended <= heats.size(); ended++) {
            Picture charts = RaceChart.draw(race, heats.subList(0, ended), 950, 250, 1);
            PictureAssert.assertTidy(charts, ended + " heats");
            double ticks = charts.texts().stream()
                    .filter(text -> text.text().equals("4"))
                    .mapToDouble(text -> text.bounds().y())
                    .max()
                    .orElseThrow();
            assertThat(charts.texts())
                    .filteredOn(text -> text.key().contains("name/"))
                    .isNotEmpty()
                    .allMatch(text -> text.y() < ticks);
        }
    }
}

package swlab.engine.playback;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.value.NumberType;

/** Seeded scenarios for every pair of algorithm and aggregation in the catalogues. */
public final class Runs {
    private Runs() {}

    public static Playback open(String text) {
        return Playback.open(ScenarioReader.read(text, "test.swl"));
    }

    /** The plainest aggregation that an algorithm computes. */
    public static String usualAggregation(String id) {
        return AlgorithmCatalogue.find(id).compares() ? "max" : "sum";
    }

    public static Stream<Algorithm> algorithms() {
        return AlgorithmCatalogue.all().stream();
    }

    public static List<String> ids() {
        return algorithms().map(Algorithm::id).toList();
    }

    /** The aggregations that an algorithm can compute. */
    public static List<LabAggregation<?>> fitting(Algorithm algorithm, NumberType numbers) {
        return AggregationCatalogue.all(numbers).stream()
                .filter(aggregation -> algorithm.refusal(aggregation) == null)
                .toList();
    }

    /** Bursts of pushes and pops of small whole numbers, with many ties, on a window that sometimes runs empty. */
    public static String script(Random random, int bursts, int longestBurst) {
        StringBuilder script = new StringBuilder();
        int size = 0;
        for (int burst = 0; burst < bursts; burst++) {
            int count = 1 + random.nextInt(longestBurst);
            if (size > 0 && random.nextInt(5) < 2) {
                script.append("pop x").append(Math.min(size, count)).append('\n');
                size -= Math.min(size, count);
            } else {
                script.append(random.ints(count, 1, 10)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ", "push ", "\n")));
                size += count;
            }
        }
        return script.toString();
    }

    /** One to three lanes, the first of them given, with any aggregation that fits it. */
    public static String settings(Random random, Algorithm first) {
        List<LabAggregation<?>> fitting = fitting(first, NumberType.DOUBLE);
        LabAggregation<?> aggregation = fitting.get(random.nextInt(fitting.size()));
        List<String> others = algorithms()
                .filter(other -> other != first && other.refusal(aggregation) == null)
                .map(Algorithm::id)
                .collect(Collectors.toList());
        Collections.shuffle(others, random);
        return "algorithms " + first.id() + " "
                + String.join(" ", others.subList(0, Math.min(others.size(), random.nextInt(3)))) + "\naggregation "
                + aggregation.id() + "\n";
    }

    /** Every position from the start to the end, by line. */
    public static List<Position> positions(Playback playback) {
        List<Position> positions = new ArrayList<>(List.of(Position.START));
        while (!positions.get(positions.size() - 1).equals(playback.end())) {
            positions.add(playback.next(positions.get(positions.size() - 1)));
        }
        return positions;
    }
}

package swlab.feature.data.check;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.text.Messages;
import swlab.feature.data.Rolling;

/**
 * Which algorithm to use, from running the candidates on the user's own rows.
 *
 * @param wrongRows by algorithm id, for those that can compute this aggregation
 * @param choice empty if none of them is right on every row
 */
public record Advice(Map<String, Integer> wrongRows, int rowsTried, String choice) {
    private static final Messages TEXT = Messages.of(Advice.class);
    private static final List<String> TRIED = List.of("running", "running-neumaier", "deque", "two-stack", "daba-lite");

    /** A running total is never chosen: it may be right on this file and drift on the next. */
    private static final List<String> PREFERRED = List.of("deque", "two-stack");

    static Advice of(CheckedSeries series, Rolling rolling, double tolerance) {
        double[] truth = series.truth(rolling);
        Map<String, Integer> wrong = new LinkedHashMap<>();
        for (String id : TRIED) {
            Results results =
                    WindowProgram.suits(id, rolling) ? WindowProgram.of(id).run(series, rolling) : null;
            if (results != null) {
                wrong.put(id, (int) IntStream.range(0, truth.length)
                        .filter(row -> !OutputComparison.agree(results.numbers()[row], truth[row], tolerance))
                        .count());
            }
        }
        String choice = PREFERRED.stream()
                .filter(id -> wrong.getOrDefault(id, -1) == 0)
                .findFirst()
                .orElse("");
        return new Advice(Collections.unmodifiableMap(wrong), series.size(), choice);
    }

    /** The choice and its reason. */
    public String reason() {
        return TEXT.get("advice." + (!choice.isEmpty() ? choice : wrongRows.isEmpty() ? "untried" : "exact"));
    }

    /** The algorithms that went wrong, in one sentence; empty if none did. */
    public String evidence() {
        String counts = wrongRows.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .map(entry -> TEXT.get(
                        "advice.wrongRows",
                        AlgorithmCatalogue.find(entry.getKey()).title(),
                        Messages.count(entry.getValue())))
                .collect(Collectors.joining("; "));
        return counts.isEmpty() ? "" : TEXT.get("advice.evidence", Messages.count(rowsTried), counts);
    }
}

package swlab.feature.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Contender;
import swlab.feature.bench.ResultErrors;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;
import swlab.feature.bench.Workload;

/**
 * Which contender to use, and what that choice gives up. Every statement comes from the rows.
 *
 * @param chosen the contender's id; empty if none can be recommended, or it depends on the workload
 */
public record Recommendation(String chosen, String headline, String reason) {
    private static final Messages TEXT = Messages.of(Recommendation.class);

    /** A worst operation is worth a warning from this much work, if another contender's is several times less. */
    private static final int NOTICEABLE_WORK = 10;

    private static final int SEVERAL_TIMES = 3;

    public String text() {
        return (headline + " " + reason).strip();
    }

    /** For all workloads together. */
    public static Recommendation of(BenchResults results) {
        List<Workload> all =
                results.rows().stream().map(Row::workload).distinct().toList();
        if (all.size() <= 1) {
            return of(results.rows());
        }
        // A choice by work beside choices by time would look like a difference between the workloads.
        List<Workload> quiet = all.stream()
                .filter(workload -> !isNoisy(right(results.rows(workload))))
                .toList();
        return of(results, quiet.isEmpty() ? all : quiet);
    }

    private static Recommendation of(BenchResults results, List<Workload> done) {
        Map<String, List<String>> byChoice = new LinkedHashMap<>();
        Recommendation last = of(results.rows(done.get(done.size() - 1)));
        for (Workload workload : done) {
            byChoice.computeIfAbsent(of(results.rows(workload)).chosen, unused -> new ArrayList<>())
                    .add(Notes.distinguish(results.plan(), workload));
        }
        if (byChoice.size() == 1) {
            String where = Notes.distinguish(results.plan(), done.get(done.size() - 1));
            return new Recommendation(
                    last.chosen, last.headline, last.reason.isEmpty() ? "" : TEXT.get("advice.at", where, last.reason));
        }
        String each = byChoice.entrySet().stream()
                .map(entry -> TEXT.get(
                        "advice.for",
                        entry.getKey().isEmpty() ? TEXT.get("advice.nobody") : new Contender(entry.getKey()).title(),
                        entry.getValue().size() > 2
                                ? TEXT.get("advice.many", entry.getValue().size(), done.size())
                                : String.join(TEXT.get("advice.and"), entry.getValue())))
                .collect(Collectors.joining("; "));
        return new Recommendation("", TEXT.get("advice.depends"), each + ".");
    }

    /**
     * For the rows of one workload: the cheapest that is right here and holds up on its own worst input. Cheap means
     * fast if there are times that can be trusted, and otherwise little work.
     */
    public static Recommendation of(List<Row> rows) {
        List<Row> right = right(rows);
        boolean timed = right.stream().allMatch(row -> row.timing() != null);
        boolean byTime = timed && !isNoisy(right);
        ReportColumn cost = byTime ? ReportColumn.TIME : ReportColumn.WORK;
        ToDoubleFunction<Row> price = row -> asShown(cost.value(row));
        Comparator<Row> cheapest = Comparator.comparingDouble(price).thenComparingDouble(ReportColumn.CELLS::value);
        List<Row> ranked = right.stream()
                .filter(row -> !Double.isNaN(cost.value(row)))
                .sorted(cheapest)
                .toList();
        if (ranked.isEmpty()) {
            return new Recommendation("", TEXT.get(right.isEmpty() ? "advice.none" : "advice.untimed"), "");
        }
        List<Row> safe =
                ranked.stream().filter(row -> row.risk() == Row.Risk.NONE).toList();
        Row best = (safe.isEmpty() ? ranked : safe).get(0);
        Row steady = safe.stream()
                .min(Comparator.comparingDouble(ReportColumn.WORST::value))
                .orElse(best);
        double worst = best.work().worst();
        boolean spiky = worst >= NOTICEABLE_WORK
                && worst > SEVERAL_TIMES * steady.work().worst();
        String headline = TEXT.get(
                spiky ? "advice.useOr" : "advice.use",
                best.algorithm().title(),
                steady.algorithm().title());

        String measure = byTime ? "time" : timed ? "noisy" : "work";
        Row tempting = rows.stream()
                .filter(row -> row.finished() && price.applyAsDouble(row) < price.applyAsDouble(best))
                .min(Comparator.comparing(Row::agrees).thenComparing(cheapest))
                .orElse(null);
        String reason;
        if (tempting != null) {
            reason = TEXT.get("advice.less." + measure, tempting.algorithm().title(), flaw(tempting));
        } else {
            String lead = TEXT.get("advice.least." + measure, cost.text(best));
            reason = spiky
                    ? TEXT.get(
                            "advice.spiky",
                            lead,
                            ReportColumn.WORST.text(best),
                            steady.algorithm().title(),
                            ReportColumn.WORST.text(steady))
                    : withWorstCase(lead, best);
        }
        return new Recommendation(best.algorithm().id(), headline, reason);
    }

    private static List<Row> right(List<Row> rows) {
        return rows.stream().filter(row -> row.finished() && row.agrees()).toList();
    }

    /** Figures that the table shows as equal are a tie, which the earlier and simpler algorithm wins. */
    private static double asShown(double figure) {
        return Double.isFinite(figure) ? new BigDecimal(figure, new MathContext(3)).doubleValue() : figure;
    }

    private static String withWorstCase(String lead, Row row) {
        if (row.risk() != Row.Risk.NONE) {
            return TEXT.get("advice.risky", lead, flaw(row));
        }
        String uncounted = row.work().lines() != null ? "advice.lines" : "advice.uncounted";
        return TEXT.get(
                Double.isNaN(row.work().worst()) ? uncounted : "advice.even", lead, ReportColumn.WORST.text(row));
    }

    /** Whether all were timed, but too noisily to rank them. Noise in a contender that is far behind does not matter. */
    private static boolean isNoisy(List<Row> rows) {
        if (rows.stream().anyMatch(row -> row.timing() == null)) {
            return false;
        }
        double fastest = rows.stream()
                .filter(row -> row.risk() == Row.Risk.NONE)
                .mapToDouble(ReportColumn.TIME::value)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return rows.stream()
                .anyMatch(row ->
                        row.times().noisy() && row.times().nanosPerElement().low() < SEVERAL_TIMES * fastest);
    }

    private static String flaw(Row row) {
        ResultErrors errors = row.errors();
        if (row.agrees()) {
            return TEXT.get("advice.risk." + row.risk().id());
        }
        if (!errors.wrong()) {
            return TEXT.get("advice.unsteady");
        }
        if (errors.drifts()) {
            return TEXT.get("advice.drifts", Units.share(errors.largest()));
        }
        return TEXT.get(
                Double.isInfinite(errors.largest()) ? "advice.wrong" : "advice.wrongBy",
                Messages.count(errors.firstWrongRow()),
                Units.share(errors.largest()));
    }
}

package swlab.feature.bench.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.input.InputShape;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Published;
import swlab.feature.bench.PublishedRatio;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;
import swlab.feature.bench.ValueType;
import swlab.feature.bench.Workload;

/** What a reader must know beside the figures of a comparison. */
public final class Notes {
    private static final Messages TEXT = Messages.of(Notes.class);

    private Notes() {}

    /** A workload in a few words: "Max, window 30s, latency.csv". */
    public static String describe(Plan plan, Workload workload) {
        String type = plan.types().equals(List.of(ValueType.DOUBLE))
                ? ""
                : ", " + workload.type().title();
        return TEXT.get(
                        "workload",
                        plan.createAggregation().title(),
                        workload.windowTitle(),
                        plan.input(workload.input()).title())
                + type;
    }

    /** Only what sets a workload apart from the plan's others. */
    public static String distinguish(Plan plan, Workload workload) {
        return Stream.of(
                        plan.inputs().size() > 1 ? plan.input(workload.input()).title() : "",
                        plan.types().size() > 1 ? workload.type().title() : "",
                        plan.windows().size() > 1 ? TEXT.get("window", workload.windowTitle()) : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** The settings in one line. */
    public static String settings(BenchResults results) {
        Plan plan = results.plan();
        int values = results.rows().stream()
                .filter(Row::finished)
                .mapToInt(row -> row.work().values())
                .max()
                .orElse(plan.elements());
        return TEXT.get(
                        "settings",
                        plan.createAggregation().title(),
                        Messages.count(values),
                        plan.inputs().stream().map(BenchInput::title).collect(Collectors.joining(", ")),
                        plan.windows().stream().map(Workload::windowTitle).collect(Collectors.joining(" / ")))
                + (results.timed() ? TEXT.get("settings.repeats", plan.repeats()) : "")
                + (copiesStrings(plan) ? TEXT.get("settings.deep") : "");
    }

    /** A sentence for each thing that makes some rows' figures mean less than they seem to. */
    public static List<String> about(Plan plan, List<Row> rows) {
        List<String> notes = new ArrayList<>();
        for (Row row : rows) {
            String where = rows.stream().allMatch(other -> other.workload().equals(row.workload()))
                    ? ""
                    : " (" + distinguish(plan, row.workload()) + ")";
            String name = row.algorithm().title() + where;
            if (row.work().cutOff()) {
                notes.add(TEXT.get(
                        "note.cutOff", name, Messages.count(row.work().values()), Messages.count(plan.limit())));
            } else if (!row.finished()) {
                int at = row.errors().operation();
                notes.add(TEXT.get(
                        at > 0 ? "note.brokeAt" : "note.broke",
                        name,
                        row.errors().failure(),
                        Messages.count(at)));
            }
        }
        String fragile = titles(rows.stream().filter(row -> row.agrees() && row.risk() == Row.Risk.WRONG));
        if (!fragile.isEmpty()) {
            notes.add(TEXT.get("note.fragile", fragile));
        }
        if (rows.stream().anyMatch(row -> row.errors().drifts())) {
            notes.add(TEXT.get("note.drift"));
        }
        if (rows.stream().anyMatch(row -> row.timing() != null && row.times().noisy())) {
            notes.add(TEXT.get("note.noisy"));
        }
        if (rows.stream()
                .anyMatch(row -> row.finished() && Double.isNaN(row.work().perValue()))) {
            notes.add(TEXT.get("note.uncounted"));
        }
        if (rows.stream().allMatch(row -> row.timing() == null)) {
            notes.add(TEXT.get("note.untimed"));
        }
        return notes;
    }

    /** How far a run got that was cut short. */
    public static String incomplete(BenchResults results) {
        return TEXT.get("incomplete", results.rows().size(), results.plan().rowCount());
    }

    /** The outcome of checking the results, in a sentence. */
    public static String check(BenchResults results) {
        List<Row> rows = results.rows();
        String wrong = titles(
                rows.stream().filter(row -> !row.agrees() && !row.errors().drifts()));
        String drifting = titles(rows.stream().filter(row -> row.errors().drifts()));
        if (!results.agrees()) {
            return ((wrong.isEmpty() ? "" : TEXT.get("check.wrong", wrong))
                            + (drifting.isEmpty() ? "" : " " + TEXT.get("check.drift", drifting)))
                    .strip();
        }
        Row least = Collections.max(
                rows, Comparator.comparingDouble(row -> row.errors().largest()));
        return TEXT.get(
                "check." + least.errors().kind().id(),
                Units.share(least.errors().largest()));
    }

    /** Why our ratios need not be the published ones. */
    public static String whyDifferent(BenchResults results) {
        Plan plan = results.plan();
        Plan published = plan.preset().plan();
        StringJoiner why = new StringJoiner(" ");
        boolean latency = plan.preset() == Preset.DATAFUSION_LATENCY;
        if ((latency ? plan.latencyRepeats() : plan.repeats()) < PublishedRatio.LEAST_REPEATS) {
            why.add(TEXT.get("why.few", PublishedRatio.LEAST_REPEATS));
        }
        if (results.rows().stream()
                .anyMatch(row -> row.timing() != null && row.times().noisy())) {
            why.add(TEXT.get("why.noisy"));
        }
        if (plan.elements() != published.elements() || !plan.inputs().equals(published.inputs())) {
            why.add(TEXT.get("why.changed"));
        }
        if (!plan.algorithms().isEmpty() && !plan.algorithms().contains(Published.DEQUE)) {
            why.add(TEXT.get("why.noFifo"));
        }
        if (latency || copiesStrings(plan)) {
            return why.add(TEXT.get(latency ? "why.latency" : "why.deep")).toString();
        }
        why.add(TEXT.get("why.shallow"));
        if (plan.inputs().get(0).is(InputShape.RANDOM.id())) {
            why.add(TEXT.get("why.random"));
        }
        if (plan.types().contains(ValueType.STRING)) {
            why.add(TEXT.get("why.strings"));
        }
        return why.toString();
    }

    /** Names the algorithms among some rows that cannot keep up with the arrivals; empty if all can. */
    public static String overload(Plan plan, List<Row> rows) {
        String names = titles(rows.stream()
                .filter(row -> row.timing() != null && row.latency().backlog().overloaded()));
        return names.isEmpty() ? "" : TEXT.get(plan.rate() > 0 ? "overloaded" : "overloaded.busy", names);
    }

    private static String titles(Stream<Row> rows) {
        return rows.map(row -> row.algorithm().title()).distinct().collect(Collectors.joining("; "));
    }

    private static boolean copiesStrings(Plan plan) {
        return plan.deepCopy() && plan.types().contains(ValueType.STRING);
    }
}

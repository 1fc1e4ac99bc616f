package swlab.feature.bench;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

/** A plan with the rows measured so far. The machine is null before a run. */
public record BenchResults(Plan plan, @Nullable Machine machine, List<Row> rows) {
    public BenchResults {
        rows = List.copyOf(rows);
    }

    public static BenchResults before(Plan plan) {
        return new BenchResults(plan, null, List.of());
    }

    BenchResults with(Row row) {
        return new BenchResults(
                plan, machine, Stream.concat(rows.stream(), Stream.of(row)).toList());
    }

    public boolean isComplete() {
        return rows.size() == plan.rowCount();
    }

    public boolean agrees() {
        return rows.stream().allMatch(Row::agrees);
    }

    public List<Row> rows(ValueType type, int window) {
        return rows.stream()
                .filter(row -> row.type() == type && row.window() == window)
                .toList();
    }

    public @Nullable Row row(Contender algorithm, ValueType type, int window) {
        return rows(type, window).stream()
                .filter(row -> row.algorithm() == algorithm)
                .findFirst()
                .orElse(null);
    }

    /** One for each figure of the preset's published table. */
    public List<PublishedRatio> comparisons() {
        return Published.of(plan.preset()).stream()
                .map(figure -> new PublishedRatio(
                        figure,
                        row(Contender.TWO_STACK, figure.type(), figure.window()),
                        row(Contender.DEQUE, figure.type(), figure.window())))
                .toList();
    }

    /** Whether length and input are still the preset's, so that its published figures are about the same experiment. */
    public boolean isAsPublished() {
        Plan original = plan.preset().plan();
        return plan.elements() == original.elements() && plan.input() == original.input();
    }

    /** The settings in one line. */
    public String settings() {
        Messages text = Messages.of(BenchResults.class);
        return text.get(
                        "settings",
                        plan.aggregate().title(),
                        Messages.count(plan.elements()),
                        plan.input().title(),
                        plan.repeats())
                + (copiesStrings() ? text.get("settings.deep") : "");
    }

    /** Why our ratios need not be the published ones. */
    public String whyDifferent() {
        Messages text = Messages.of(BenchResults.class);
        StringJoiner why = new StringJoiner(" ");
        boolean latency = plan.preset() == Preset.DATAFUSION_LATENCY;
        if ((latency ? plan.latencyRepeats() : plan.repeats()) < PublishedRatio.LEAST_REPEATS) {
            why.add(text.get("why.few", PublishedRatio.LEAST_REPEATS));
        }
        if (!isAsPublished()) {
            why.add(text.get("why.changed"));
        }
        if (latency || copiesStrings()) {
            return why.add(text.get(latency ? "why.latency" : "why.deep")).toString();
        }
        why.add(text.get("why.shallow"));
        if (plan.input() == Input.RANDOM) {
            why.add(text.get("why.random"));
        }
        if (plan.types().contains(ValueType.STRING)) {
            why.add(text.get("why.strings"));
        }
        return why.toString();
    }

    /** Names the algorithms among some rows that cannot keep up with the arrivals; empty if all can. */
    public static String overload(List<Row> rows) {
        String names = rows.stream()
                .filter(row -> row.latency().backlog().overloaded())
                .map(row -> row.algorithm().title())
                .distinct()
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : Messages.of(BenchResults.class).get("overloaded", names);
    }

    private boolean copiesStrings() {
        return plan.deepCopy() && plan.types().contains(ValueType.STRING);
    }
}

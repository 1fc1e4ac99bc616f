package swlab.feature.bench;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan with its rows so far, in the plan's order. The machine is null before a run. */
public record BenchResults(Plan plan, @Nullable Machine machine, List<Row> rows) {
    public BenchResults {
        rows = List.copyOf(rows);
    }

    public static BenchResults before(Plan plan) {
        return new BenchResults(plan, null, List.of());
    }

    /** With one more row, which replaces any of the same contender and workload. */
    public BenchResults with(Row row) {
        List<Workload> workloads = plan.workloads();
        List<Contender> contenders = plan.contenders(row.workload().type());
        List<Row> all = new ArrayList<>(rows);
        all.remove(row(row.algorithm().id(), row.workload()));
        int place = (int) all.stream()
                .filter(other -> other.workload().equals(row.workload())
                        ? contenders.indexOf(other.algorithm()) < contenders.indexOf(row.algorithm())
                        : workloads.indexOf(other.workload()) < workloads.indexOf(row.workload()))
                .count();
        all.add(place, row);
        return new BenchResults(plan, machine, all);
    }

    BenchResults without(List<Contender> contenders) {
        return new BenchResults(
                plan,
                machine,
                rows.stream()
                        .filter(row -> !contenders.contains(row.algorithm()))
                        .toList());
    }

    public boolean isComplete() {
        return rows.size() == plan.rowCount();
    }

    public boolean timed() {
        return rows.stream().anyMatch(row -> row.timing() != null);
    }

    public boolean agrees() {
        return rows.stream().allMatch(Row::agrees);
    }

    /** Whether a check of the results should fail. Drift that {@code swlab run --check} would accept does not count. */
    public boolean failsCheck() {
        return rows.stream().anyMatch(row -> !row.agrees() && !row.errors().drifts());
    }

    public List<Row> rows(Workload workload) {
        return rows.stream().filter(row -> row.workload().equals(workload)).toList();
    }

    public @Nullable Row row(String algorithm, Workload workload) {
        return rows(workload).stream()
                .filter(row -> row.algorithm().id().equals(algorithm))
                .findFirst()
                .orElse(null);
    }

    /** One for each figure of the preset's published table, on the plan's first input. */
    public List<PublishedRatio> comparisons() {
        return Published.of(plan.preset()).stream()
                .map(figure -> {
                    Workload workload =
                            new Workload(plan.inputs().get(0).id(), figure.type(), Integer.toString(figure.window()));
                    // With only the plain deque in the run, it stands in for the published design.
                    Row plain = timed("deque", workload);
                    boolean standIn = !plan.contenders(figure.type()).contains(new Contender(Published.DEQUE));
                    return new PublishedRatio(
                            figure,
                            timed(Published.STACKS, workload),
                            standIn ? plain : timed(Published.DEQUE, workload),
                            standIn ? null : plain);
                })
                .toList();
    }

    private @Nullable Row timed(String algorithm, Workload workload) {
        Row row = row(algorithm, workload);
        return row == null || row.timing() == null ? null : row;
    }
}

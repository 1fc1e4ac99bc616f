package swlab.shell.ui.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Limits;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Preset;
import swlab.feature.bench.Published;
import swlab.feature.bench.chart.Figure;
import swlab.feature.bench.chart.View;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

/** What the screen shows: a plan, the results of every plan that was run, and the chart chosen. */
final class BenchModel {
    private final Map<Plan, BenchResults> kept = new LinkedHashMap<>();
    private Plan plan = Preset.DATAFUSION_THROUGHPUT.plan();
    private View view = View.PUBLISHED;
    private boolean table;
    private ValueType type = ValueType.LONG;
    private int window;
    private Runnable onChange = () -> {};

    void onChange(Runnable listener) {
        onChange = listener;
    }

    Plan plan() {
        return plan;
    }

    BenchResults results() {
        return kept.getOrDefault(plan, BenchResults.before(plan));
    }

    /** A type or window that the plan lacks gives way to its first type and largest window. */
    Figure figure() {
        Figure usual = Figure.of(results(), view);
        return new Figure(
                results(),
                view,
                plan.types().contains(type) ? type : usual.type(),
                plan.windows().contains(window) ? window : usual.window());
    }

    boolean showsTable() {
        return table;
    }

    /** Whether the settings differ from the preset's in more than deep copy, which has its own box. */
    boolean isChanged() {
        return isChanged(plan);
    }

    /** The user's own settings that have results, oldest first. */
    List<Plan> ownPlans() {
        return kept.values().stream()
                .filter(results -> !results.rows().isEmpty())
                .map(BenchResults::plan)
                .filter(each -> isChanged(each))
                .toList();
    }

    private static boolean isChanged(Plan plan) {
        Plan.Builder shallow = plan.edit();
        shallow.deepCopy = false;
        return !shallow.build().equals(plan.preset().plan());
    }

    void choose(Preset preset) {
        window = 0;
        plan = preset.plan();
        show(View.first(preset));
    }

    /** Refuses a plan that could not be run, and keeps the old one. */
    void change(Plan changed) {
        Limits.check(changed);
        plan = changed;
        if (view == View.PUBLISHED && !hasPublishedCase()) {
            view = View.THROUGHPUT;
        }
        onChange.run();
    }

    private boolean hasPublishedCase() {
        return plan.algorithms().containsAll(List.of(Contender.TWO_STACK, Contender.DEQUE))
                && Published.of(plan.preset()).stream()
                        .anyMatch(each -> plan.types().contains(each.type())
                                && plan.windows().contains(each.window()));
    }

    void show(View chosen) {
        view = chosen;
        table = false;
        onChange.run();
    }

    void showTable() {
        table = true;
        onChange.run();
    }

    void focus(ValueType chosenType, int chosenWindow) {
        type = chosenType;
        window = chosenWindow;
        onChange.run();
    }

    void keep(BenchResults results) {
        kept.put(results.plan(), results);
        onChange.run();
    }

    /** After a run that was cut short: its rows stay, unless there were more before it. */
    void restore(BenchResults before) {
        if (kept.getOrDefault(before.plan(), before).rows().size()
                <= before.rows().size()) {
            keep(before);
        }
    }
}

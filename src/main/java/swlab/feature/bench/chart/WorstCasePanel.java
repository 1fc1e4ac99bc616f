package swlab.feature.bench.chart;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchInput;
import swlab.feature.bench.CountedWork;
import swlab.feature.bench.Row;
import swlab.feature.bench.report.ReportColumn;

/** The most combines in one push, pop and eval. They are counted, and so free of the machine's noise. */
record WorstCasePanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(WorstCasePanel.class);

    /** The row with the costliest push or pop. */
    static Row hardest(List<Row> rows) {
        return Collections.max(
                rows,
                Comparator.comparingInt(
                        row -> Math.max(row.work().maxPush(), row.work().maxPop())));
    }

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        String each = figure.rows().stream()
                .sorted(Comparator.comparingDouble(row -> -row.work().worst()))
                .limit(4)
                .map(WorstCasePanel::sentence)
                .collect(Collectors.joining(" "));
        return figure.workload().input().endsWith(BenchInput.WORST)
                ? each
                : each + " "
                        + TEXT.get(
                                "worst-case.try",
                                BenchInput.generated(BenchInput.WORST).title());
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        Bars.columns(
                sketch,
                figure,
                List.of(ReportColumn.PUSH_WORK, ReportColumn.POP_WORK, ReportColumn.EVAL_WORK),
                area,
                size);
    }

    private static String sentence(Row row) {
        CountedWork work = row.work();
        String where = work.maxPop() == work.worst() ? "pop" : work.maxPush() == work.worst() ? "push" : "eval";
        return TEXT.get("worst-case." + where, row.algorithm().title(), ReportColumn.WORST.text(row));
    }
}

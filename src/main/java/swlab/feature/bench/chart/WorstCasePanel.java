package swlab.feature.bench.chart;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.feature.bench.Input;
import swlab.feature.bench.ReportColumn;
import swlab.feature.bench.Row;
import swlab.feature.bench.Spike;
import swlab.feature.bench.Units;
import swlab.feature.bench.subject.Contender;

/** The most combines in one push, pop and eval. Counted, so free of the machine's noise. */
record WorstCasePanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(WorstCasePanel.class);

    private static final List<ReportColumn> COLUMNS =
            List.of(ReportColumn.PUSH_WORK, ReportColumn.POP_WORK, ReportColumn.EVAL_WORK);
    private static final List<String> TITLES = List.of("worst-case.inPush", "worst-case.inPop", "worst-case.inEval");

    /** The row with the costliest push or pop. */
    static Row hardest(List<Row> rows) {
        return Collections.max(rows, Comparator.comparingInt(WorstCasePanel::mostInUpdate));
    }

    private static int most(Row row) {
        return Math.max(mostInUpdate(row), row.work().maxEval());
    }

    private static int mostInUpdate(Row row) {
        return Math.max(row.work().maxPush(), row.work().maxPop());
    }

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        String each = figure.rows().stream()
                .sorted(Comparator.comparingInt(row -> -most(row)))
                .limit(4)
                .map(WorstCasePanel::sentence)
                .collect(Collectors.joining(" "));
        boolean spared = figure.results().plan().input() != Input.DEQUE_WORST
                && figure.rows().stream().anyMatch(row -> row.algorithm() == Contender.DEQUE);
        return spared ? each + " " + TEXT.get("worst-case.try", Input.DEQUE_WORST.title()) : each;
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        double width = (area.width() - 2 * size) / COLUMNS.size();
        int longest =
                figure.rows().stream().mapToInt(WorstCasePanel::most).max().orElseThrow();
        for (int side = 0; side < COLUMNS.size(); side++) {
            ReportColumn column = COLUMNS.get(side);
            List<Bars.Bar> bars = figure.rows().stream()
                    .map(row -> Bars.Bar.of(row, column.value(row), column.text(row)))
                    .toList();
            Bars.draw(
                    sketch.part(
                            "side" + side, new Rect(area.x() + side * (width + size), area.y(), width, area.height())),
                    figure,
                    TEXT.get(TITLES.get(side)),
                    bars,
                    longest,
                    size);
        }
    }

    private static String sentence(Row row) {
        Spike costliest = row.latency().backlog().behind();
        boolean inEval = most(row) > mostInUpdate(row);
        return TEXT.get(
                inEval ? "worst-case.eval" : costliest.pop() ? "worst-case.pop" : "worst-case.push",
                row.algorithm().title(),
                Messages.count(most(row)),
                Units.time((double) (inEval ? row.latency().eval().oneIn(2) : costliest.nanos())));
    }
}

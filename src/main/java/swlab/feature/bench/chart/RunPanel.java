package swlab.feature.bench.chart;

import java.util.List;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;

/** The most work, or the largest error, in each stretch of the run, with a line for each contender. */
record RunPanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(RunPanel.class);

    @Override
    public String heading() {
        return figure.heading();
    }

    @Override
    public String caption() {
        return TEXT.get(figure.view().id() + ".about");
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        boolean errors = figure.view() == View.ERROR;
        int values = figure.rows().get(0).work().values();
        Axis y = errors
                ? Axis.log(TEXT.get("error.axis")).labels(Units::share)
                : Axis.log(TEXT.get("work.axis")).from(0.7).labels(RunPanel::wholeLabel);
        Chart chart = new Chart(Axis.linear(TEXT.get("work.values")).whole().range(0, values), y).textScale(size / 13);
        for (Row row : figure.rows()) {
            List<? extends Number> curve =
                    errors ? row.errors().curve() : row.work().peaks();
            if (errors && row.errors().largest() == 0) {
                continue;
            }
            int number = figure.number(row.algorithm());
            Series line = Series.line(
                    row.algorithm().title(),
                    figure.role(row.algorithm()),
                    curve.size(),
                    i -> (i + 1.0) * values / curve.size(),
                    i -> onLogAxis(curve.get(i).doubleValue()));
            chart.add(line.numbered(number));
        }
        chart.namedAtEnds().draw(sketch, "chart", area);
    }

    static String wholeLabel(double tick) {
        return tick == Math.rint(tick) ? Messages.count((long) tick) : "";
    }

    private static double onLogAxis(double value) {
        return value > 0 && Double.isFinite(value) ? value : Double.NaN;
    }
}

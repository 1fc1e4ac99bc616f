package swlab.feature.code.picture;

import java.util.List;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.code.Judgement;
import swlab.feature.code.problem.Problem;

/** The work for each value against the size of the window: a slow solution's beside the model's. */
public record GrowthChart(Problem problem, Judgement.Growth growth) {
    private static final Messages TEXT = Messages.of(GrowthChart.class);

    public Picture draw(double width, double height, double textScale) {
        List<Judgement.Work> points = growth.points();
        double[] windows = points.stream().mapToDouble(Judgement.Work::window).toArray();
        double[] yours = points.stream().mapToDouble(Judgement.Work::yours).toArray();
        double[] model = points.stream().mapToDouble(Judgement.Work::model).toArray();
        Sketch sketch = new Sketch(width, height);
        new Chart(
                        Axis.linear(TEXT.get("chart.window")).whole().from(0),
                        Axis.linear(TEXT.get("chart.work")).from(0))
                .add(Series.line(problem.modelName(), Role.OLDER, windows, model))
                .add(Series.line(TEXT.get("chart.yours"), Role.WRONG, windows, yours))
                .namedAtEnds()
                .textScale(1.25 * textScale)
                .draw(sketch, "growth", sketch.area().inset(Math.min(24, width * 0.03), 12));
        return sketch.finish();
    }

    public String caption() {
        Judgement.Work last = growth.points().get(growth.points().size() - 1);
        return TEXT.get(
                "chart.caption",
                growth.pattern(),
                Messages.count(last.window()),
                Messages.count(Math.round(last.yours())),
                Messages.count(Math.round(last.model())));
    }
}

package swlab.feature.bench.chart;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Axis;
import swlab.engine.picture.chart.Chart;
import swlab.engine.picture.chart.Marker;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.Backlog;
import swlab.feature.bench.Row;
import swlab.feature.bench.Spike;
import swlab.feature.bench.Units;
import swlab.feature.bench.report.Notes;

/** Coordinated omission: the queue behind one costly operation, and service time against response time. */
record QueuePanel(Figure figure) implements Panel {
    private static final Messages TEXT = Messages.of(QueuePanel.class);

    @Override
    public String heading() {
        int rate = figure.rows().get(0).latency().backlog().rate();
        return figure.heading() + TEXT.get("queue.rate", Messages.count(rate));
    }

    @Override
    public String caption() {
        String overload = Notes.overload(figure.results().plan(), figure.rows());
        if (!overload.isEmpty()) {
            return overload;
        }
        Row row = WorstCasePanel.hardest(figure.rows());
        Backlog backlog = row.latency().backlog();
        Spike behind = backlog.behind();
        return TEXT.get(
                        behind.pop() ? "queue.pop" : "queue.push",
                        row.algorithm().title(),
                        Messages.count(behind.combines()),
                        Units.time(behind.nanos()),
                        Messages.count(backlog.delayed()))
                + " "
                + TEXT.get(
                        "queue.omission", Units.time((double) backlog.service().oneIn(100)), Units.time((double)
                                backlog.response().oneIn(100)));
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        double end = figure.rows().stream()
                .flatMap(row -> row.latency().backlog().queue().stream())
                .mapToDouble(Backlog.Sample::nanos)
                .max()
                .orElseThrow();
        Chart queues = new Chart(
                        Axis.linear(TEXT.get("queue.since")).range(0, end * 1.1).labels(Units::time),
                        Axis.linear(TEXT.get("queue.waiting")).whole().from(0))
                .textScale(size / 13)
                .leastText(size * 0.88);
        for (Row row : figure.rows()) {
            List<Backlog.Sample> queue = new ArrayList<>(row.latency().backlog().queue());
            queue.add(new Backlog.Sample(end * 1.1, 0));
            queues.add(Series.line(
                            row.algorithm().title(),
                            figure.role(row.algorithm()),
                            queue.size(),
                            i -> queue.get(i).nanos(),
                            i -> queue.get(i).waiting())
                    .numbered(figure.number(row.algorithm())));
        }
        queues.draw(sketch, "queue", Bars.half(area, 0, size));

        Row hardest = WorstCasePanel.hardest(figure.rows());
        Backlog backlog = hardest.latency().backlog();
        PercentilePanel.chart(hardest.algorithm().title(), List.of(backlog.service(), backlog.response()), size)
                .add(PercentilePanel.curve(TEXT.get("queue.service"), Role.MUTED, backlog.service())
                        .dashed()
                        .marker(Marker.OPEN_CIRCLE))
                .add(PercentilePanel.curve(
                                TEXT.get("queue.response"), figure.role(hardest.algorithm()), backlog.response())
                        .numbered(figure.number(hardest.algorithm())))
                .draw(sketch, "times", Bars.half(area, 1, size));
    }
}

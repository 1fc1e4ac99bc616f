package swlab.feature.bench.chart;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Machine;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Reports;
import swlab.feature.bench.Row;
import swlab.feature.bench.Spike;
import swlab.feature.bench.Units;
import swlab.feature.bench.subject.Contender;
import swlab.feature.bench.subject.ValueType;

/** One chart of some results, for one type and window where the view needs that. */
public record Figure(BenchResults results, View view, ValueType type, int window) {
    private static final Messages TEXT = Messages.of(Figure.class);

    /** A spike that can be clicked. */
    public record Target(Row row, Spike spike) {
        public String describe() {
            return TEXT.get(
                    spike.pop() ? "spike.pop" : "spike.push",
                    row.algorithm().title(),
                    Messages.count(spike.operation(row.window())),
                    Units.time(spike.nanos()),
                    Messages.count(spike.combines()),
                    spike.cause().title());
        }

        String key() {
            return "spike:" + row.algorithm().id() + ":" + spike.operation(row.window());
        }
    }

    /** Of the first type, at the largest window. */
    public static Figure of(BenchResults results, View view) {
        Plan plan = results.plan();
        return new Figure(results, view, plan.types().get(0), Collections.max(plan.windows()));
    }

    /** Of the first type, at the largest window that a run reached before it was cut short. */
    public static Figure ofFinished(BenchResults results, View view) {
        Figure usual = of(results, view);
        int window = results.rows().stream()
                .filter(row -> row.type() == usual.type)
                .mapToInt(Row::window)
                .max()
                .orElse(usual.window);
        return new Figure(results, view, usual.type, window);
    }

    public boolean hasContent() {
        return switch (view) {
            case PUBLISHED -> !results.comparisons().isEmpty();
            case THROUGHPUT -> results.rows().stream().anyMatch(row -> row.type() == type);
            default -> !rows().isEmpty();
        };
    }

    /** The chart in words, for those who cannot see it. */
    public String describe() {
        return panel().heading() + ". " + panel().caption();
    }

    /** The algorithms' own spikes first, then the machine's; slowest first within each. */
    public List<Target> targets() {
        return rows().stream()
                .flatMap(row -> row.latency().spikes().stream().map(spike -> new Target(row, spike)))
                .sorted(Comparator.comparing((Target target) -> target.spike.cause() == Spike.Cause.MACHINE)
                        .thenComparingInt(target -> -target.spike.nanos()))
                .toList();
    }

    public Optional<Target> target(String spotKey) {
        return targets().stream().filter(target -> target.key().equals(spotKey)).findFirst();
    }

    /** A text scale of 1 is normal. Text grows with a large picture, as on a projector. */
    public Picture draw(double width, double height, double textScale) {
        Sketch sketch = new Sketch(width, height);
        if (width < 300 || height < 160) {
            return sketch.finish();
        }
        double roomy = Math.min(width / 72, height / 32);
        double size =
                Math.max(Fit.SMALLEST, Math.min(Math.max(15 * textScale, roomy), Math.min(width / 48, height / 25)));
        Rect inner = sketch.area().inset(size * 1.2, size * 0.5);
        Panel panel = panel();
        sketch.label(
                "heading",
                new Rect(inner.x(), inner.y(), inner.width(), size * 1.8),
                Pen.bold(size * 1.2, Role.PLAIN),
                panel.heading());
        Machine machine = results.machine();
        String footer = results.settings() + (machine == null ? "" : ". " + state() + " " + machine.describe());
        double bottom = paragraph(
                sketch,
                "footer",
                footer,
                Pen.sans(Math.max(Fit.SMALLEST, size * 0.78), Role.MUTED),
                inner,
                inner.bottom());
        bottom = paragraph(sketch, "caption", panel.caption(), Pen.sans(size, Role.PLAIN), inner, bottom - size * 0.2);
        Rect area = Rect.between(inner.x(), inner.y() + size * 2.1, inner.right(), bottom - size * 0.5);
        if (area.height() >= 60) {
            panel.draw(sketch, area, size);
        }
        return sketch.finish();
    }

    private String state() {
        if (!results.agrees()) {
            return Reports.check(results);
        }
        return results.isComplete()
                ? TEXT.get("checked")
                : TEXT.get("partial", results.rows().size(), results.plan().rowCount());
    }

    /** Writes upwards from a bottom edge, and returns the top. */
    private static double paragraph(Sketch sketch, String key, String text, Pen pen, Rect within, double bottom) {
        double pitch = pen.size() * 1.35;
        List<String> lines = Fit.wrap(text, pen, within.width()).stream()
                .limit((long) (within.height() / 3 / pitch))
                .toList();
        double top = bottom - lines.size() * pitch;
        for (int i = 0; i < lines.size(); i++) {
            sketch.text(key + i, within.x(), top + (i + 0.5) * pitch, lines.get(i), pen);
        }
        return top;
    }

    List<Row> rows() {
        return results.rows(type, window);
    }

    /** An algorithm keeps its colour and marker from chart to chart. */
    int number(Contender algorithm) {
        return results.plan().algorithms().indexOf(algorithm);
    }

    Role role(Contender algorithm) {
        return Series.role(number(algorithm));
    }

    /** The view's heading, with the type and window filled in. */
    String heading() {
        return TEXT.get(view.id() + ".heading", type.title(), Messages.count(window));
    }

    private Panel panel() {
        if (!hasContent()) {
            return new Invitation(this);
        }
        return switch (view) {
            case PUBLISHED -> new PublishedPanel(results);
            case THROUGHPUT -> new ThroughputPanel(this);
            case LATENCY -> new TimelinePanel(this);
            case PERCENTILES -> new PercentilePanel(this);
            case QUEUE -> new QueuePanel(this);
            case WORST_CASE -> new WorstCasePanel(this);
            case MEMORY -> new MemoryPanel(this);
        };
    }
}

package swlab.feature.bench.chart;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.chart.Series;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Contender;
import swlab.feature.bench.Machine;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Row;
import swlab.feature.bench.Spike;
import swlab.feature.bench.Units;
import swlab.feature.bench.ValueType;
import swlab.feature.bench.Workload;
import swlab.feature.bench.report.Notes;
import swlab.feature.bench.report.RepeatCommand;
import swlab.feature.bench.report.ReportColumn;

/** One picture of some results. A view of a single workload shows this one, and a view of several its kin. */
public record Figure(BenchResults results, View view, Workload workload) {
    private static final Messages TEXT = Messages.of(Figure.class);
    private static final int EXPORT_WIDTH = 1280;
    private static final int EXPORT_HEIGHT = 720;
    private static final double EXPORT_TEXT = 17;

    /** An operation that can be opened in the playground, with the key of its spot in the picture. */
    public record Target(String key, Row row, int operation, String description) {
        static Target of(Row row, Spike spike) {
            return new Target(
                    "spike:" + row.algorithm().id() + ":" + spike.operation(),
                    row,
                    spike.operation(),
                    TEXT.get(
                            spike.pop() ? "spike.pop" : "spike.push",
                            row.algorithm().title(),
                            Messages.count(spike.operation()),
                            Units.time(spike.nanos()),
                            Messages.count(spike.combines()),
                            spike.cause().title()));
        }
    }

    /** Of the first type and input, at the largest window that the run has reached. */
    public static Figure of(BenchResults results, View view) {
        List<Workload> first =
                results.plan().workloads().subList(0, results.plan().windows().size());
        List<Workload> reached =
                first.stream().filter(each -> !results.rows(each).isEmpty()).toList();
        List<Workload> choices = reached.isEmpty() ? first : reached;
        return new Figure(results, view, choices.get(choices.size() - 1));
    }

    public Figure with(View other) {
        return new Figure(results, other, workload);
    }

    public boolean hasContent() {
        return switch (view) {
            case PUBLISHED -> !results.comparisons().isEmpty();
            case THROUGHPUT, WINDOWS -> !rowsOfAllWindows().isEmpty();
            default -> !rows().isEmpty();
        };
    }

    /** The picture in words, for those who cannot see it. */
    public String describe() {
        return view == View.TABLE ? new ComparisonTable(this).describe() : panel().heading() + ". " + panel().caption();
    }

    /** The table's figures, or else the spikes: the algorithms' own before the machine's, and the slowest first. */
    public List<Target> targets() {
        if (view == View.TABLE) {
            return new ComparisonTable(this).targets();
        }
        return with(View.LATENCY).rows().stream()
                .filter(row -> !row.algorithm().own())
                .flatMap(row -> row.latency().spikes().stream().map(spike -> Map.entry(row, spike)))
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparing((Spike spike) -> spike.cause() == Spike.Cause.MACHINE)
                                .thenComparingInt(spike -> -spike.nanos())))
                .map(entry -> Target.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    public Optional<Target> target(String spotKey) {
        return targets().stream().filter(target -> target.key().equals(spotKey)).findFirst();
    }

    /** The height that the table needs at a width. */
    public double tableHeight(double width, double textScale) {
        return new ComparisonTable(with(View.TABLE)).draw(new Sketch(width, 0), tableText(width, textScale), true);
    }

    /** For the screen. A text scale of 1 is normal. Text grows with a large picture, as on a projector. */
    public Picture draw(double width, double height, double textScale) {
        Sketch sketch = new Sketch(width, height);
        if (view == View.TABLE) {
            new ComparisonTable(this).draw(sketch, tableText(width, textScale), true);
        } else if (width >= 300 && height >= 160) {
            double roomy = Math.min(width / 72, height / 32);
            double size = Math.min(Math.max(14 * textScale, roomy), Math.min(width / 48, height / 20));
            chart(sketch, sketch.area(), Math.max(Fit.SMALLEST, size));
        }
        return sketch.finish();
    }

    /** For a file: with the settings, the machine and the command that repeats it. */
    public Picture export() {
        Machine machine = results.machine();
        String state = results.isComplete()
                ? ""
                : TEXT.get("partial", results.rows().size(), results.plan().rowCount()) + " ";
        String check = results.rows().isEmpty() ? "" : Notes.check(results) + " ";
        Pen pen = Pen.sans(EXPORT_TEXT * 0.78, Role.MUTED);
        double margin = EXPORT_TEXT * 1.2;
        List<String> footer = Stream.of(
                        Notes.settings(results) + ". " + state + check + (machine == null ? "" : machine.describe()),
                        RepeatCommand.of(results))
                .flatMap(text -> Fit.wrap(text, pen, EXPORT_WIDTH - 2 * margin).stream())
                .toList();
        double room = footer.size() * pen.size() * 1.35 + EXPORT_TEXT / 2;
        ComparisonTable table = new ComparisonTable(this);
        double height = view == View.TABLE
                ? Math.ceil(table.draw(new Sketch(EXPORT_WIDTH, 0), EXPORT_TEXT, false) + room)
                : Math.max(EXPORT_HEIGHT, Math.ceil(3 * room));
        Sketch sketch = new Sketch(EXPORT_WIDTH, height);
        if (view == View.TABLE) {
            table.draw(sketch, EXPORT_TEXT, false);
        } else {
            chart(sketch, new Rect(0, 0, EXPORT_WIDTH, height - room), EXPORT_TEXT);
        }
        write(sketch, "footer", footer, pen, margin, height - room);
        return sketch.finish();
    }

    private static double tableText(double width, double textScale) {
        return Math.max(Fit.SMALLEST + 2, Math.min(Math.max(14.5 * textScale, width / 90), width / 58));
    }

    private void chart(Sketch sketch, Rect whole, double size) {
        Rect inner = whole.inset(size * 1.2, size * 0.5);
        Panel panel = panel();
        sketch.label(
                "heading",
                new Rect(inner.x(), inner.y(), inner.width(), size * 1.8),
                Pen.bold(size * 1.1, Role.PLAIN),
                panel.heading());
        Pen pen = Pen.sans(size, Role.PLAIN);
        List<String> caption = Fit.wrap(panel.caption(), pen, inner.width()).stream()
                .limit((long) (inner.height() / 3 / (size * 1.35)))
                .toList();
        double top = inner.bottom() - caption.size() * size * 1.35;
        write(sketch, "caption", caption, pen, inner.x(), top);
        Rect area = Rect.between(inner.x(), inner.y() + size * 2.1, inner.right(), top - size * 0.5);
        if (area.height() >= 60) {
            panel.draw(sketch, area, size);
        }
    }

    /** Writes lines downwards from a top edge, and returns the bottom. */
    static double write(Sketch sketch, String key, List<String> lines, Pen pen, double left, double top) {
        double pitch = pen.size() * 1.35;
        for (int i = 0; i < lines.size(); i++) {
            sketch.text(key + i, left, top + (i + 0.5) * pitch, lines.get(i), pen);
        }
        return top + lines.size() * pitch;
    }

    /** The rows of the workload that have what the view shows. */
    List<Row> rows() {
        return results.rows(workload).stream().filter(this::shows).toList();
    }

    /** The same for every window, with this input and type. */
    List<Row> rowsOfAllWindows() {
        return results.rows().stream()
                .filter(row -> row.workload().type() == workload.type()
                        && row.workload().input().equals(workload.input()))
                .filter(this::shows)
                .toList();
    }

    private boolean shows(Row row) {
        return switch (view) {
            case TABLE -> true;
            case WORK, WINDOWS, WORST_CASE -> !Double.isNaN(ReportColumn.WORK.value(row));
            default -> view.needsTimes() ? row.timing() != null : row.finished();
        };
    }

    /** An algorithm keeps its colour and marker from chart to chart. */
    int number(Contender algorithm) {
        return results.plan().contenders(workload.type()).indexOf(algorithm);
    }

    Role role(Contender algorithm) {
        return Series.role(number(algorithm));
    }

    /** The view's heading, with the workload filled in. */
    String heading() {
        Plan plan = results.plan();
        return TEXT.get(
                view.id() + ".heading",
                Notes.describe(plan, workload),
                plan.createAggregation().title() + ", "
                        + plan.input(workload.input()).title()
                        + (plan.types().equals(List.of(ValueType.DOUBLE))
                                ? ""
                                : ", " + workload.type().title()));
    }

    private Panel panel() {
        if (!hasContent()) {
            return new Invitation(this);
        }
        return switch (view) {
            case PUBLISHED -> new PublishedPanel(results);
            case TABLE, WORK, ERROR -> new RunPanel(this);
            case WINDOWS -> new WindowsPanel(this);
            case THROUGHPUT -> new ThroughputPanel(this);
            case LATENCY -> new TimelinePanel(this);
            case PERCENTILES -> new PercentilePanel(this);
            case QUEUE -> new QueuePanel(this);
            case WORST_CASE -> new WorstCasePanel(this);
            case MEMORY -> new MemoryPanel(this);
        };
    }
}

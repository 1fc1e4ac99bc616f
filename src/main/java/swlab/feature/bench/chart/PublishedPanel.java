package swlab.feature.bench.chart;

import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.chart.Scale;
import swlab.engine.text.Messages;
import swlab.feature.bench.BenchResults;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Published;
import swlab.feature.bench.PublishedRatio;
import swlab.feature.bench.Repeats;
import swlab.feature.bench.Row;
import swlab.feature.bench.Units;
import swlab.feature.bench.report.Notes;

/** The published table, each cell with two bars: their ratio and ours. */
record PublishedPanel(BenchResults results) implements Panel {
    private static final Messages TEXT = Messages.of(PublishedPanel.class);

    @Override
    public String heading() {
        return TEXT.get(
                results.comparisons().get(0).published().isLatency() ? "published.latency" : "published.throughput");
    }

    @Override
    public String caption() {
        List<Repeats> measured = measured();
        if (measured.isEmpty()) {
            return results.plan().preset().about() + " " + TEXT.get("invite");
        }
        return TEXT.get(
                        "published.caption",
                        count(PublishedRatio.Outcome.HOLDS),
                        measured.size(),
                        count(PublishedRatio.Outcome.REVERSED))
                + " " + Notes.whyDifferent(results);
    }

    @Override
    public void draw(Sketch sketch, Rect area, double size) {
        List<PublishedRatio> all = results.comparisons();
        Plan table = results.plan().preset().plan();
        int columns = table.windows().size();
        Pen bold = Pen.bold(size, Role.PLAIN);
        double left = area.x()
                + size
                + table.types().stream()
                        .mapToDouble(type -> bold.width(type.title()))
                        .max()
                        .orElse(0);
        legend(sketch, new Rect(area.x(), area.y(), area.width(), size * 1.4), size);
        double top = area.y() + size * 3.3;
        double width = (area.right() - left) / columns;
        double height = (area.bottom() - top) / table.types().size();
        if (height < 8) {
            return;
        }
        double longest = DoubleStream.concat(
                        all.stream().mapToDouble(each -> each.published().ratio()),
                        measured().stream().mapToDouble(Repeats::median))
                .max()
                .orElseThrow();
        for (int i = 0; i < all.size(); i++) {
            Published figure = all.get(i).published();
            Rect cell = new Rect(left + width * (i % columns), top + height * Math.floorDiv(i, columns), width, height);
            if (i < columns) {
                Rect above = new Rect(cell.x(), top - size * 1.6, width, size * 1.5);
                sketch.label("window" + i, above, bold, TEXT.get("window", Messages.count(figure.window())));
            }
            if (i % columns == 0) {
                sketch.line("rule" + i, area.x(), cell.y(), area.right(), cell.y(), Role.RULE, Stroke.SOLID);
                sketch.label(
                        "type" + i,
                        new Rect(area.x(), cell.y(), left - area.x(), height),
                        bold,
                        figure.type().title());
            }
            cell(sketch.part("cell" + i, cell), all.get(i), longest * 1.08, columns == 1 ? size * 1.15 : size);
        }
    }

    private long count(PublishedRatio.Outcome verdict) {
        return results.comparisons().stream()
                .filter(each -> each.verdict() == verdict)
                .count();
    }

    private List<Repeats> measured() {
        return results.comparisons().stream()
                .map(PublishedRatio::measured)
                .filter(Objects::nonNull)
                .toList();
    }

    private static void legend(Sketch sketch, Rect row, double size) {
        Pen pen = Pen.sans(size * 0.92 < Fit.SMALLEST ? size : size * 0.92, Role.PLAIN);
        double x = row.x();
        for (String key : List.of("theirs", "ours", "even")) {
            Rect sample = new Rect(x, row.centerY() - size * 0.4, key.equals("even") ? 1 : size * 1.4, size * 0.8);
            if (key.equals("even")) {
                sketch.line(key + "Sample", x, row.y(), x, row.bottom(), Role.PLAIN, Stroke.DASHED);
            } else {
                sketch.box(
                        key + "Sample",
                        sample,
                        key.equals("ours") ? Role.OLDER : Role.MUTED,
                        key.equals("ours") ? Look.SOLID : Look.TINT);
            }
            String text = TEXT.get("published." + key);
            sketch.part("legend", row).note(key, sample.right() + size * 0.4, row.centerY(), text, pen);
            x = Math.min(row.right() - size * 1.5, sample.right() + pen.width(text) + size * 1.8);
        }
    }

    private static void cell(Sketch sketch, PublishedRatio comparison, double longest, double size) {
        Rect cell = sketch.area();
        Published published = comparison.published();
        double row = Math.min(size * 2.6, cell.height() * 0.44);
        double room = cell.width() * (published.isLatency() ? 0.45 : 0.42);
        Scale scale = new Scale(0, longest, false, cell.x(), cell.x() + room);
        Rect upper = new Rect(cell.x(), cell.centerY() - row, cell.width() - size * 0.5, row);
        Rect lower = new Rect(cell.x(), cell.centerY(), upper.width(), row);

        String theirs = Units.ratio(published.ratio()) + "×";
        String times = published.isLatency()
                ? versus((double) published.twoStackNanos(), (double) published.dequeNanos())
                : "";
        Bars.bar(
                sketch,
                "theirs",
                upper,
                scale,
                new Repeats(List.of(published.ratio())),
                Role.MUTED,
                Look.TINT,
                Pen.sans(size, Role.MUTED),
                theirs + times,
                theirs);

        Repeats here = comparison.measured();
        Row twoStack = comparison.twoStack();
        Row deque = comparison.deque();
        if (here == null || twoStack == null || deque == null) {
            sketch.label(
                    "ours",
                    Rect.between(scale.pixel(1) + size * 0.5, lower.y(), lower.right(), lower.bottom()),
                    Pen.bold(size, Role.OLDER),
                    "?");
        } else {
            PublishedRatio.Outcome verdict = comparison.verdict();
            Role role = verdict == PublishedRatio.Outcome.REVERSED ? Role.NEWER : Role.OLDER;
            String ours = Units.ratio(here.median()) + "×";
            String judged = ours + " " + verdict.title();
            Repeats plain = comparison.against(comparison.plainDeque());
            String beside = plain == null ? "" : " " + TEXT.get("published.plain", Units.ratio(plain.median()));
            String ourTimes = published.isLatency()
                    ? versus(
                            twoStack.times().maxPop().median(),
                            deque.times().maxPop().median())
                    : "";
            Bars.bar(
                    sketch,
                    "ours",
                    lower,
                    scale,
                    here,
                    Role.OLDER,
                    Look.SOLID,
                    Pen.bold(size, role),
                    judged + beside + ourTimes,
                    judged + beside,
                    judged,
                    ours);
            sketch.spot(
                    "ours",
                    lower,
                    TEXT.get("published.spread", ours, Units.ratio(here.low()), Units.ratio(here.high()))
                            + beside
                            + ourTimes);
        }
        sketch.line("even", scale.pixel(1), upper.y(), scale.pixel(1), lower.bottom(), Role.PLAIN, Stroke.DASHED);
    }

    private static String versus(double twoStack, double deque) {
        return "   " + TEXT.get("published.versus", Units.time(twoStack), Units.time(deque));
    }
}

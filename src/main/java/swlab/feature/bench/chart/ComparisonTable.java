package swlab.feature.bench.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;
import swlab.feature.bench.Contender;
import swlab.feature.bench.CountedWork;
import swlab.feature.bench.Plan;
import swlab.feature.bench.Row;
import swlab.feature.bench.report.Notes;
import swlab.feature.bench.report.Recommendation;
import swlab.feature.bench.report.ReportColumn;

/** The advice for one workload, and below it a line of bars and figures for each contender. */
record ComparisonTable(Figure figure) {
    private static final Messages TEXT = Messages.of(ComparisonTable.class);

    /** Draws from the top down, and returns the height that it took. On the screen the figures can be clicked. */
    double draw(Sketch sketch, double size, boolean onScreen) {
        Rect page = sketch.area().inset(size * 1.35, 0);
        double top = advice(sketch, page, size) + size * 0.4;
        List<ReportColumn> columns = ReportColumn.main(plan());
        Pen bold = Pen.bold(size, Role.PLAIN);
        List<Contender> contenders = plan().contenders(figure.workload().type());
        double names = Math.min(
                page.width() / 4,
                2 * size
                        + contenders.stream()
                                .mapToDouble(each -> bold.width(each.title()))
                                .max()
                                .orElse(0));
        double unit = (page.width() - names)
                / columns.stream().mapToDouble(ComparisonTable::share).sum();
        double pitch = size * (contenders.size() > 6 ? 1.75 : 2.1);
        double left = page.x() + names;
        for (ReportColumn column : columns) {
            Rect heading = new Rect(left, top, unit * share(column) - size / 2, pitch);
            sketch.label("heading:" + column.id(), heading, Pen.bold(size * 0.9, Role.MUTED), column.title());
            sketch.spot("heading:" + column.id(), heading, TEXT.get("about." + column.id()));
            for (Row row : figure.rows()) {
                double y = top + pitch * (1 + contenders.indexOf(row.algorithm()));
                cell(sketch, row, column, new Rect(left, y, heading.width(), pitch), size);
            }
            left += unit * share(column);
        }
        String chosen = isWhole() ? Recommendation.of(figure.rows()).chosen() : "";
        for (int i = 0; i <= contenders.size(); i++) {
            double y = top + pitch * (i + 1);
            sketch.line("rule" + i, page.x(), y, page.right(), y, Role.RULE, Stroke.SOLID);
            if (i < contenders.size()) {
                Contender contender = contenders.get(i);
                Role role = contender.id().equals(chosen) ? Role.ANSWER : Role.PLAIN;
                sketch.label(
                        "name" + i,
                        new Rect(page.x(), y, names - size / 2, pitch),
                        Pen.bold(size, role),
                        contender.title());
                String about = contender.own()
                        ? contender.id()
                        : AlgorithmCatalogue.find(contender.id()).about();
                sketch.spot("name" + i, new Rect(page.x(), y, names, pitch), about);
            }
        }
        List<String> notes = new ArrayList<>(
                List.of(TEXT.get(onScreen ? "table.click" : "table.bars", Notes.describe(plan(), figure.workload()))));
        notes.addAll(Notes.about(plan(), figure.rows()));
        Pen small = Pen.sans(size * 0.9, Role.MUTED);
        double below = top + pitch * (contenders.size() + 1) + size * 0.35;
        return Figure.write(
                        sketch, "note", Fit.wrap(String.join(" ", notes), small, page.width()), small, page.x(), below)
                + size * 0.3;
    }

    String describe() {
        StringJoiner words = new StringJoiner(" ").add(recommendation().text());
        for (Row row : figure.rows()) {
            words.add(ReportColumn.main(plan()).stream()
                    .filter(column -> isShown(row, column))
                    .map(column -> column.title() + " " + column.text(row))
                    .collect(Collectors.joining("; ", row.algorithm().title() + ": ", ".")));
        }
        Notes.about(plan(), figure.rows()).forEach(words::add);
        return words.toString();
    }

    List<Figure.Target> targets() {
        return figure.rows().stream()
                .flatMap(row -> ReportColumn.main(plan()).stream().flatMap(column -> target(row, column).stream()))
                .toList();
    }

    /** A mean has no operation of its own, so it opens a typical one: the last of the run. The playground cannot run the user's code. */
    private static Optional<Figure.Target> target(Row row, ReportColumn column) {
        CountedWork work = row.work();
        int operation = !isShown(row, column) || row.algorithm().own()
                ? 0
                : switch (column) {
                    case WORST -> work.costliest();
                    case CELLS -> work.fullest();
                    case ERROR -> row.errors().largest() > 0 ? row.errors().operation() : 0;
                    case TIME -> row.latency().backlog().behind().operation();
                    default -> work.operations();
                };
        String description = TEXT.get(
                "table.target", row.algorithm().title(), column.title(), column.text(row), Messages.count(operation));
        return operation == 0
                ? Optional.empty()
                : Optional.of(new Figure.Target(key(row, column), row, operation, description));
    }

    private void cell(Sketch sketch, Row row, ReportColumn column, Rect area, double size) {
        double value = column.value(row);
        boolean error = column == ReportColumn.ERROR;
        Role role = row.agrees() ? Role.PLAIN : error ? Role.WRONG : Role.MUTED;
        Pen pen = error || Double.isNaN(value) ? Pen.sans(size, role) : Pen.mono(size, role);
        double from = area.x();
        if (!error && !Double.isNaN(value)) {
            double longest = figure.rows().stream()
                    .mapToDouble(column::value)
                    .filter(Double::isFinite)
                    .max()
                    .orElseThrow();
            double figures = figure.rows().stream()
                    .mapToDouble(each -> pen.width(column.text(each)))
                    .max()
                    .orElseThrow();
            double room = Math.min(area.width() * 0.6, area.width() - figures - size * 0.8);
            if (room > size) {
                double length = Math.max(3, room * Math.log1p(value) / Math.log1p(Math.max(1, longest)));
                Rect bar = new Rect(from, area.centerY() - size * 0.45, length, size * 0.9);
                sketch.box(
                        key(row, column) + "/bar",
                        bar,
                        row.agrees() && row.finished() ? Role.OLDER : Role.MUTED,
                        Look.SOLID);
                from += length + size / 2;
            }
        }
        String text = column.text(row);
        Pen ink = error && !row.agrees() ? Pen.bold(size, role) : pen;
        sketch.label(
                key(row, column),
                Rect.between(from, area.y(), area.right(), area.bottom()),
                ink,
                text,
                error ? row.errors().kind().title() : text);
        target(row, column).ifPresent(target -> sketch.spot(target.key(), area, target.description()));
    }

    /** Returns its bottom edge. */
    private double advice(Sketch sketch, Rect page, double size) {
        Recommendation advice = recommendation();
        Role role = advice.chosen().isEmpty() ? Role.MUTED : Role.ANSWER;
        Pen large = Pen.bold(size * 1.3, advice.chosen().isEmpty() ? Role.PLAIN : role);
        Pen plain = Pen.sans(size, Role.PLAIN);
        double width = page.width() - 2.4 * size;
        List<String> headline = Fit.wrap(advice.headline(), large, width);
        List<String> reason = advice.reason().isEmpty() ? List.of() : Fit.wrap(advice.reason(), plain, width);
        double height = 1.35 * (headline.size() * large.size() + reason.size() * size) + size * 1.2;
        Rect box = new Rect(page.x(), size * 0.5, page.width(), height);
        sketch.box("advice", box, role, Look.WASH);
        double below = Figure.write(sketch, "headline", headline, large, box.x() + 1.2 * size, box.y() + size * 0.6);
        Figure.write(sketch, "reason", reason, plain, box.x() + 1.2 * size, below);
        return box.bottom();
    }

    private Recommendation recommendation() {
        return isWhole()
                ? Recommendation.of(figure.rows())
                : new Recommendation(
                        "", TEXT.get("table.waiting"), plan().preset().about());
    }

    private boolean isWhole() {
        return figure.rows().size()
                == plan().contenders(figure.workload().type()).size();
    }

    private Plan plan() {
        return figure.results().plan();
    }

    private static boolean isShown(Row row, ReportColumn column) {
        return !Double.isNaN(column.value(row)) || column.showsLines(row);
    }

    private static double share(ReportColumn column) {
        return column == ReportColumn.TIME || column == ReportColumn.ERROR ? 1.1 : 1;
    }

    private static String key(Row row, ReportColumn column) {
        return row.algorithm().id() + ":" + column.id();
    }
}

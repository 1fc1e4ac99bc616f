package swlab.engine.playback.floats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.scenario.Operation;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;

/** Each lane's results so far as a line: green while they are not wrong, and red where they are. */
record ResultPlot(Sketch sketch, ResultGrid grid, Sizes sizes, Clearing clearing) {
    private static final Messages TEXT = Messages.of(ResultPlot.class);

    ResultPlot(Sketch sketch, ResultGrid grid, Sizes sizes) {
        this(sketch, grid, sizes, new Clearing(sketch));
    }

    void draw(String name) {
        ResultLabels labels = new ResultLabels(sketch, grid, sizes, clearing);
        drawAxis();
        for (int row = grid.slots().first(); row <= grid.reached(); row++) {
            drawGaps(row);
        }
        for (boolean wrong : new boolean[] {false, true}) {
            grid.curves().forEach(curve -> drawLine(curve, wrong));
            labels.drawOffScale(wrong);
        }
        boolean begun = grid.reached() >= grid.slots().first();
        if (begun && !drawHalfway()) {
            labels.drawDistance();
        }
        for (int row = grid.reached(); row >= grid.slots().first(); row--) {
            labels.drawNumbers(row);
        }
        if (begun) {
            labels.drawNames();
        }
        Pen pen = Pen.sans(sizes.small(), Role.MUTED);
        List<String> lines = Fit.wrap(
                name,
                pen,
                Math.max(pen.size() * 5, grid.slots().left() - sketch.area().x() - pen.size()));
        // Where the plot is too low or its margin too narrow for the whole name, its first word says enough.
        if (sketch.area().height() < (2 * lines.size() + 2.5) * sizes.line()
                || grid.slots().left() - sketch.area().x() < pen.size() * 4) {
            lines = List.of(name.split(" ", 2)[0]);
        }
        for (int i = 0; i < lines.size(); i++) {
            sketch.note("name" + i, sketch.area().x(), sketch.area().y() + (i + 0.6) * sizes.line(), lines.get(i), pen);
        }
    }

    /** The results between a pop and its push are no output, so they stand between two rows only while they last. */
    private boolean drawHalfway() {
        if (grid.done() < 1
                || !grid.operations().get(grid.done()).automatic()
                || grid.reached() >= grid.slots().last()) {
            return false;
        }
        double x = grid.slots().x(grid.reached()) + grid.slots().pitch() / 2;
        Set<String> written = new HashSet<>();
        for (ErrorCurve curve : grid.curves()) {
            Accuracy now = curve.accuracy(grid.done());
            String text = AggregateFormatter.result(now.result());
            if (grid.range().shows(now.result()) && written.add(text)) {
                String key = "halfway" + grid.done() + ":" + curve.algorithm().id();
                Role role = now.isWrong() ? Role.WRONG : Role.ANSWER;
                double y = grid.scale().pixel(ResultRange.number(now.result()));
                if (now.isWrong() && grid.range().shows(now.exact())) {
                    double truth = grid.scale().pixel(ResultRange.number(now.exact()));
                    drawGap(key + "/gap", new Point(x, y), new Point(x, truth));
                    clearing.beside(
                            key + "/distance",
                            new Point(x, (y + truth) / 2),
                            now.distance(),
                            Pen.bold(sizes.small() * 1.15, Role.WRONG));
                }
                clearing.dot(key, new Point(x, y), sizes.small() * 0.28, role);
                if (text.length() <= ResultLabels.LONGEST_LABEL) {
                    clearing.beside(
                            key + "/number",
                            new Point(x, y),
                            TEXT.get("drift.halfway", text),
                            Pen.sans(sizes.small(), role));
                }
            }
        }
        return true;
    }

    private void drawAxis() {
        Pen pen = Pen.mono(sizes.small(), Role.MUTED).right();
        double step = Math.pow(
                10,
                Math.floor(
                        Math.log10(Math.max(grid.range().high(), -grid.range().low()))));
        for (double tick : new double[] {-step, 0, step}) {
            if (grid.scale().contains(tick)
                    && (tick == 0
                            || Math.abs(grid.scale().pixel(tick) - grid.scale().pixel(0)) > sizes.line())) {
                double y = grid.scale().pixel(tick);
                double right =
                        grid.slots().x(grid.slots().last()) + grid.slots().pitch() / 2;
                clearing.line(
                        "grid" + Math.signum(tick),
                        Role.RULE,
                        1,
                        Stroke.SOLID,
                        new Point(grid.slots().left(), y),
                        new Point(right, y));
                sketch.note("tick" + Math.signum(tick), grid.slots().left() - 6, y, Digits.rounded(tick, 1), pen);
            }
        }
        if (!grid.slots().underStream()) {
            // The rule says that the results belong to the axis below them, and not to the values above.
            Rect area = sketch.area();
            sketch.line("apart", area.x(), area.y(), area.right(), area.y(), Role.RULE, Stroke.SOLID);
        }
        for (int row = grid.slots().first();
                row <= grid.slots().last() && !grid.slots().underStream();
                row++) {
            Operation operation = grid.operations().get(grid.operations().rowEnd(row));
            Pen words = Pen.sans(sizes.small(), Role.MUTED).centered();
            String value = operation.element().text().replace("Infinity", "∞");
            List<String> texts =
                    List.of(operation.verb() + " " + value, operation.isPush() ? value : operation.verb(), "");
            sketch.label(
                    "operation" + row,
                    grid.slots().span(row, row, sketch.area().bottom() - sizes.line(), sizes.line()),
                    words,
                    words.firstThatFits(grid.slots().pitch() * 0.88, texts));
        }
    }

    private void drawLine(ErrorCurve curve, boolean wrong) {
        Role role = wrong ? Role.WRONG : Role.ANSWER;
        double radius = Math.min(sizes.small() * 0.45, grid.slots().pitch() / 5);
        for (int row = grid.slots().first(); row <= grid.reached(); row++) {
            Accuracy now = grid.at(curve, row);
            if (now.isWrong() == wrong && grid.range().shows(now.result())) {
                String key = "row" + row + ":" + curve.algorithm().id();
                Point point = grid.point(row, now.result());
                if (row > grid.slots().first()
                        && grid.range().shows(grid.at(curve, row - 1).result())) {
                    Point before = grid.point(row - 1, grid.at(curve, row - 1).result());
                    clearing.line(key + "/line", role, radius * (wrong ? 0.45 : 0.65), Stroke.SOLID, before, point);
                }
                clearing.dot(key, point, wrong ? radius * 0.8 : radius, role);
                sketch.spot(
                        key,
                        new Rect(point.x(), point.y(), 0, 0).inset(-12, -12),
                        curve.algorithm().title() + ": " + AggregateFormatter.result(now.result()) + "\n"
                                + now.describe());
            }
        }
    }

    /** Joins the latest wrong result to the true one, which gets a mark of its own where no lane has it. */
    private void drawGaps(int row) {
        for (ErrorCurve curve : grid.curves()) {
            Accuracy now = grid.at(curve, row);
            if (now.isWrong()
                    && grid.range().shows(now.result())
                    && grid.range().shows(now.exact())) {
                Point wrong = grid.point(row, now.result());
                Point right = grid.point(row, now.exact());
                String key = "row" + row + ":" + curve.algorithm().id() + "/gap";
                if (grid.operations().rowEnd(row) == grid.done()) {
                    drawGap(key, wrong, right);
                }
                if (grid.curves().stream().allMatch(each -> grid.at(each, row).isWrong())) {
                    clearing.line(
                            key + "/true",
                            Role.ANSWER,
                            1.6,
                            Stroke.SOLID,
                            new Point(right.x() - 8, right.y()),
                            new Point(right.x() + 8, right.y()));
                }
            }
        }
    }

    private void drawGap(String key, Point wrong, Point right) {
        clearing.line(key, Role.WRONG, 1.6, Stroke.DASHED, wrong, right);
    }
}

package swlab.engine.playback.floats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.Accuracy;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Fit;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.picture.chart.Scale;
import swlab.engine.scenario.Operation;
import swlab.engine.scenario.Operations;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.engine.value.Value;

/** Each lane's results so far as a line: green while they are not wrong, and red where they are. */
final class ResultPlot {
    private static final Messages TEXT = Messages.of(ResultPlot.class);
    private static final int LONGEST_LABEL = 6;

    private final Sketch sketch;
    private final List<ErrorCurve> curves;
    private final Operations operations;
    private final Slots slots;
    private final Sizes sizes;
    private final ResultRange range;
    private final Scale scale;
    private final int reached;
private final int done;

    /** It shows the rows that end by the operation given. Its scale suits all rows, so that it holds still. */
    ResultPlot(Sketch sketch, List<ErrorCurve> curves, Operations operations, Slots slots, Sizes sizes, int done) {
        this.sketch = sketch;
        this.curves = curves;
        this.operations = operations;
        this.slots = slots;
this.done = done;
        this.sizes = sizes;
        this.range = ResultRange.of(IntStream.rangeClosed(operations.rowEnd(slots.first() - 1) + 1, operations.rowEnd(slots.last()))
                .boxed()
                .flatMap(operation -> curves.stream().map(curve -> curve.accuracy(operation)))
                .toList());
        this.reached =
                slots.rows().filter(row -> operations.rowEnd(row) <= done).max().orElse(slots.first() - 1);
        Rect area = sketch.area();
        double margin = Math.min(sizes.line() * 1.3, area.height() / 5);
        this.scale = new Scale(
                range.low(),
                range.high(),
                false,
                area.bottom() - margin * (slots.underStream() ? 1 : 1.8),
                area.y() + margin);
    }

    void draw(String name) {
        drawAxis();
        for (int row = slots.first(); row <= reached; row++) {
            drawGaps(row);
        }
        for (boolean wrong : new boolean[] {false, true}) {
            curves.forEach(curve -> drawLine(curve, wrong));
            drawOffScale(wrong);
        }
        boolean halfway = drawHalfway();
for (int row = reached; row >= slots.first(); row--) {
            drawNumbers(row);
        }
        if (reached >= slots.first()) {
            if (!halfway) {
drawDistance();
}
drawNames();
        }
        Pen pen = Pen.sans(sizes.small(), Role.MUTED);
        List<String> lines = Fit.wrap(
                name, pen, Math.max(pen.size() * 5, slots.left() - sketch.area().x() - pen.size()));
        for (int i = 0; i < lines.size(); i++) {
            sketch.note("name" + i, sketch.area().x(), sketch.area().y() + (i + 0.6) * sizes.line(), lines.get(i), pen);
        }
    }

    /** The results between a pop and its push are no output, so they stand between two rows only while they last. */
    private boolean drawHalfway() {
        if (done < 1 || !operations.get(done).automatic() || reached < slots.first() || reached >= slots.last()) {
            return false;
        }
        double x = slots.x(reached) + slots.pitch() / 2;
        Set<String> written = new HashSet<>();
        for (ErrorCurve curve : curves) {
            Accuracy now = curve.accuracy(done);
            String text = AggregateFormatter.result(now.result());
            if (range.shows(now.result()) && written.add(text)) {
                String key = "halfway" + done + ":" + curve.algorithm().id();
                Role role = now.isWrong() ? Role.WRONG : Role.ANSWER;
                double y = scale.pixel(ResultRange.number(now.result()));
                if (now.isWrong() && range.shows(now.exact())) {
                    double truth = scale.pixel(ResultRange.number(now.exact()));
                    sketch.line(key + "/gap", x, y, x, truth, Role.WRONG, Stroke.DASHED);
                    sketch.note(key + "/distance", x + 10, (y + truth) / 2, now.distance(), Pen.bold(sizes.small() * 1.15, Role.WRONG));
                }
                sketch.dot(key, x, y, sizes.small() * 0.28, role);
                if (text.length() <= LONGEST_LABEL) {
                    sketch.note(key + "/number", x + 9, y, TEXT.get("drift.halfway", text), Pen.sans(sizes.small(), role));
                }
            }
        }
        return true;
    }

    private void drawAxis() {
        Pen pen = Pen.mono(sizes.small(), Role.MUTED).right();
        double step = Math.pow(10, Math.floor(Math.log10(Math.max(range.high(), -range.low()))));
        for (double tick : new double[] {-step, 0, step}) {
            if (scale.contains(tick) && (tick == 0 || Math.abs(scale.pixel(tick) - scale.pixel(0)) > sizes.line())) {
                double y = scale.pixel(tick);
                sketch.line(
                        "grid" + Math.signum(tick),
                        slots.left(),
                        y,
                        slots.x(slots.last()) + slots.pitch() / 2,
                        y,
                        Role.RULE,
                        Stroke.SOLID);
                sketch.note("tick" + Math.signum(tick), slots.left() - 6, y, Digits.rounded(tick, 1), pen);
            }
        }
        for (int row = slots.first(); row <= slots.last() && !slots.underStream(); row++) {
            Operation operation = operations.get(operations.rowEnd(row));
            sketch.label(
                    "operation" + row,
                    slots.span(row, row, sketch.area().bottom() - sizes.line(), sizes.line()),
                    Pen.sans(sizes.small(), Role.MUTED).centered(),
                    operation.verb() + " " + operation.element().text(),
                    operation.verb());
        }
    }

    private void drawLine(ErrorCurve curve, boolean wrong) {
        Role role = wrong ? Role.WRONG : Role.ANSWER;
        double radius = Math.min(sizes.small() * 0.45, slots.pitch() / 5);
        for (int row = slots.first(); row <= reached; row++) {
            Accuracy now = at(curve, row);
            if (now.isWrong() == wrong && range.shows(now.result())) {
                String key = "row" + row + ":" + curve.algorithm().id();
                Point point = point(row, now.result());
                if (row > slots.first() && range.shows(at(curve, row - 1).result())) {
                    List<Point> segment =
                            List.of(point(row - 1, at(curve, row - 1).result()), point);
                    sketch.line(key + "/line", role, radius * (wrong ? 0.45 : 0.65), Stroke.SOLID, segment);
                }
                sketch.dot(key, point.x(), point.y(), wrong ? radius * 0.8 : radius, role);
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
        for (ErrorCurve curve : curves) {
            Accuracy now = at(curve, row);
            if (now.isWrong() && range.shows(now.result()) && range.shows(now.exact())) {
                Point wrong = point(row, now.result());
                Point right = point(row, now.exact());
                String key = "row" + row + ":" + curve.algorithm().id() + "/gap";
                if (operations.rowEnd(row) == done) { sketch.line(key, wrong.x(), wrong.y(), right.x(), right.y(), Role.WRONG, Stroke.DASHED);
                }
                if (curves.stream().allMatch(each -> at(each, row).isWrong())) {
                    sketch.line(
                            key + "/true",
                            right.x() - 8,
                            right.y(),
                            right.x() + 8,
                            right.y(),
                            Role.ANSWER,
                            Stroke.SOLID);
                }
            }
        }
    }

    /** Neighbouring results that are off the scale for the same reason share one box. */
    private void drawOffScale(boolean wrong) {
        double height = Math.min(sizes.line() * 1.5, sketch.area().height() / 4);
        for (int row = slots.first(); row <= reached; row++) {
            List<String> texts = offScale(row, wrong);
            int from = row;
            while (row < reached && offScale(row + 1, wrong).equals(texts)) {
                row++;
            }
            if (!texts.isEmpty()) {
                Role role = wrong ? Role.WRONG : Role.MUTED;
                double y = wrong ? scale.start() - height : sketch.area().y() + 2;
                Rect box = slots.span(from, row, y, height);
                String key = "beyond" + wrong + from;
                sketch.box(key, box, role, wrong ? Look.TINT : Look.WASH);
                Pen pen = Pen.sans(sizes.small() * 1.1, role).centered();
                sketch.label(
                        key + "/label",
                        box.inset(3, 0),
                        pen,
                        pen.sized(sizes.small()).firstThatFits(box.width() - 6, texts));
                sketch.spot(key, box, texts.get(0));
            }
        }
    }

    /** From the fullest wording to the shortest; none if the plot shows these lanes' results. */
    private List<String> offScale(int row, boolean wrong) {
        List<ErrorCurve> beyond = curves.stream()
                .filter(curve -> at(curve, row).isWrong() == wrong
                        && at(curve, row).result() != null
                        && !range.shows(at(curve, row).result()))
                .toList();
        if (beyond.isEmpty()) {
            return List.of();
        }
        double value = ResultRange.number(at(beyond.get(0), row).result());
        String text = Digits.about(value, 3);
        String brief = (wrong ? "✗ " : value > 0 ? "↑ " : value < 0 ? "↓ " : "") + text.replace("Infinity", "∞");
        String named = who(beyond) + ": " + (wrong ? "✗ " : "") + text;
        return Double.isFinite(value)
                ? List.of(
                        (value > 0 ? "↑ " : "↓ ") + TEXT.get("drift.offScale", named),
                        TEXT.get("drift.offScale", brief),
                        named,
                        brief,
                        text)
                : List.of(named, brief);
    }

    private void drawNumbers(int row) {
        Set<String> written = new HashSet<>();
        for (ErrorCurve curve : curves) {
            Accuracy now = at(curve, row);
            String text = AggregateFormatter.result(now.result());
            if (range.shows(now.result())
                    && (text.length() <= LONGEST_LABEL || (now.isWrong() && row == reached))
                    && written.add(text)) {
                Point point = point(row, now.result());
                boolean below = now.isWrong() && ResultRange.number(now.result()) < ResultRange.number(now.exact());
                Pen pen = Pen.mono(sizes.small() * 1.15, now.isWrong() ? Role.WRONG : Role.ANSWER)
                        .centered();
                double x = Math.min(point.x(), sketch.area().right() - pen.width(text) / 2);
                sketch.note(
                        "row" + row + ":number" + written.size(),
                        x,
                        point.y() + (below ? 1.05 : -1.05) * pen.size(),
                        text,
                        pen);
            }
        }
    }

    private void drawDistance() {
        Set<String> written = new HashSet<>();
        for (ErrorCurve curve : curves) {
            Accuracy now = at(curve, reached);
            if (now.isWrong() && range.shows(now.result()) && range.shows(now.exact()) && written.add(now.distance())) {
                Pen pen = Pen.bold(sizes.small() * 1.15, Role.WRONG);
                double y = (point(reached, now.result()).y()
                                + point(reached, now.exact()).y())
                        / 2;
                String key = "row" + reached + ":" + curve.algorithm().id() + "/distance";
                if (!sketch.note(key, slots.x(reached) + 10, y, now.distance(), pen)) {
                    sketch.note(key, slots.x(reached) - 14, y, now.distance(), pen.right());
                }
            }
        }
    }

    /** Lines are named where they part, or at their end while they are one. */
    private void drawNames() {
        int parting = IntStream.rangeClosed(slots.first(), reached)
                .filter(row -> curves.stream()
                                .map(curve -> at(curve, row).isWrong())
                                .distinct()
                                .count()
                        > 1)
                .findFirst()
                .orElse(0);
        int agreed = IntStream.rangeClosed(slots.first(), parting > 0 ? parting - 1 : reached)
                .filter(each -> range.shows(at(curves.get(0), each).result()))
                .max()
                .orElse(0);
        if (agreed > 0 && (agreed < parting - 1 || parting == 0)) {
            Accuracy shared = at(curves.get(0), agreed);
            Point point = point(agreed, shared.result());
            sketch.note(
                    "row" + agreed + ":all",
                    point.x() + 16,
                    point.y(),
                    who(curves),
                    Pen.bold(sizes.small() * 1.1, shared.isWrong() ? Role.WRONG : Role.ANSWER));
        }
        if (parting > 0) {
            drawNamesApart(parting);
        }
    }

    private void drawNamesApart(int row) {
        for (boolean wrong : new boolean[] {false, true}) {
            List<ErrorCurve> named = curves.stream()
                    .filter(curve -> at(curve, row).isWrong() == wrong
                            && range.shows(at(curve, row).result()))
                    .toList();
            if (!named.isEmpty()) {
                Point point = point(row, at(named.get(0), row).result());
                Pen pen = Pen.bold(sizes.small() * 1.1, wrong ? Role.WRONG : Role.ANSWER);
                String key = "row" + row + ":name" + wrong;
                boolean freeOnLeft = row == slots.first()
                        || !range.shows(at(named.get(0), row - 1).result());
                double below = point.y() + pen.size() * 1.3;
                boolean written = freeOnLeft
                        && (sketch.note(key, point.x() - 16, point.y(), who(named), pen.right())
                                || sketch.note(key, point.x() - 8, below, who(named), pen.right()));
                if (!written && range.shows(at(named.get(0), reached).result())) {
                    Point end = point(reached, at(named.get(0), reached).result());
                    sketch.note("row" + reached + ":name" + wrong, end.x() + 16, end.y(), who(named), pen);
                }
            }
        }
    }

    private String who(List<ErrorCurve> some) {
        return some.size() == curves.size() && some.size() > 1
                ? TEXT.get(some.size() == 2 ? "drift.both" : "drift.all")
                : some.stream().map(curve -> curve.algorithm().title()).collect(Collectors.joining(", "));
    }

    private Point point(int row, @Nullable Value value) {
        return new Point(slots.x(row), scale.pixel(ResultRange.number(value)));
    }

    private Accuracy at(ErrorCurve curve, int row) {
        return curve.accuracy(operations.rowEnd(row));
    }
}

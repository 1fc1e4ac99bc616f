package swlab.engine.lane;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;
import swlab.engine.value.Value;

/**
 * A lane's part of the stage, with the shapes that lanes have in common. The area may be as low as two lines of text,
 * and is wider than the columns: the margins are for notes.
 *
 * @param alone whether this is the only lane, and so has room to explain itself
 * @param resultPlace where the stage will write the result, outside the area; see {@link CombineMoves}
 */
public record LaneView<A>(
        Sketch sketch,
        Columns columns,
        Sizes sizes,
        ViewOptions options,
        AggregateFormatter<A> words,
        boolean alone,
        Rect resultPlace) {
    public static final String RESULT_PLACE = "resultPlace";

    /** The whole key of a cell of the tape. */
    public static String tapeKey(int arrival) {
        return "tape:" + arrival;
    }

    public Rect area() {
        return sketch.area();
    }

    /** The size of digits in a cell of this height. */
    public double digitSize(double height) {
        double filling = Math.max(height * (options.large() ? 0.8 : 0.72), Math.min(sketch.least(), height - 2));
        return Math.min(sizes.digit(), filling);
    }

    /** A cell with a text. */
    public void cell(String key, Rect bounds, Role role, Look look, String... labels) {
        sizedCell(key, bounds, role, look, digitSize(bounds.height()), () -> "", labels);
    }

    /** Draws a cell for an aggregate. If its fields do not fit, the cell shows its result instead. */
    public void node(String key, Rect bounds, Role role, Look look, A aggregate, String... labels) {
        sizedCell(key, bounds, role, look, digitSize(bounds.height()), () -> outcome(aggregate), labels);
    }

    /** A cell one column wide, with digits of the same size as its neighbours'. */
    public void columnCell(String key, Rect bounds, Role role, Look look, String... labels) {
        sizedCell(key, bounds, role, look, columnDigits(bounds), () -> "", labels);
    }

    /** The widest notation in which a cell has room for one of these labels. */
    public TupleNotation notation(Rect bounds, String... labels) {
        Pen pen = Pen.mono(digitSize(bounds.height()), Role.PLAIN);
        return TupleNotation.fitting(sketch, bounds, pen, labels);
    }

    /** A cell one column wide with the aggregate of a range of arrivals, in the notation of its row. */
    public void slot(
            String key, Rect bounds, Role role, Look look, TupleNotation notation, A aggregate, int from, int to) {
        write(
                key,
                bounds,
                look,
                Pen.mono(columnDigits(bounds), role),
                notation,
                () -> outcome(aggregate),
                slotLabels(aggregate, from, to));
    }

    /** What a {@link #slot} may say. */
    public String[] slotLabels(A aggregate, int from, int to) {
        return to == from + 1 ? unitLabels(from) : new String[] {text(aggregate, from, to)};
    }

    /** Whether the aggregate of a range of arrivals would give away a result that the viewer has hidden. */
    public boolean conceals(int from, int to) {
        return options.hideResult() && from < to && columns.isWindow(from, to);
    }

    /** The aggregate of a range of arrivals as a text, or a question mark if it is concealed. */
    public String text(A aggregate, int from, int to) {
        return conceals(from, to) ? "?" : words.aggregation().show(aggregate);
    }

    /**
     * Returns labels for the aggregate of one value. The first is its term in an expression. The plain value follows as
     * a fallback, unless the term has several fields.
     */
    public String[] unitLabels(int arrival) {
        String term = conceals(arrival, arrival + 1) ? "?" : words.expression(arrival, arrival + 1);
        return term.equals("?") || TupleNotation.isTuple(term)
                ? new String[] {term}
                : new String[] {term, words.tape().get(arrival).text()};
    }

    /** A cell with the aggregate of the arrivals in a range: its value with its expression, or a sketch's registers. */
    public void aggregate(String key, Rect bounds, Role role, Look look, A aggregate, int from, int to) {
        aggregate(key, bounds, role, look, aggregate, from, to, words.expression(from, to));
    }

    /** Draws an aggregate with a given expression, for a lane that knows how the values were grouped. */
    public void aggregate(
            String key, Rect bounds, Role role, Look look, A aggregate, int from, int to, String expression) {
        String value = text(aggregate, from, to);
        if (conceals(from, to) || !registers(key, bounds, role, look, aggregate)) {
            explained(key, bounds, role, look, aggregate, value, expression);
        }
        sketch.spot(key, bounds, expression.equals(value) ? value : expression + " = " + value);
    }

    /** Draws an aggregate's value large and, if that is wanted and fits, its expression small. */
    public void explained(String key, Rect bounds, Role role, Look look, A aggregate, String value, String expression) {
        double size = digitSize(bounds.height());
        double noteSize = Math.min(size, sizes.small() * 1.1);
        boolean explained = options.expressions()
                && size >= sketch.least()
                && !expression.equals(value)
                && Face.MONO.width(value, size) + Face.MONO.width(expression, noteSize) + 2 * size + 9
                        <= bounds.width();
        if (explained) {
            Cell.of(value, role, look, size).withNote(expression, noteSize).draw(sketch, key, bounds);
        } else {
            node(key, bounds, role, look, aggregate, value);
        }
    }

    /** Draws a sketch's registers as bars beside its value, if it has any and they fit. Says whether it did. */
    public boolean registers(String key, Rect bounds, Role role, Look look, A aggregate) {
        List<Double> bars = words.aggregation().bars(aggregate);
        if (bars.isEmpty() || bounds.width() < 110 || bounds.height() < 16) {
            return false;
        }
        sketch.box(key, bounds, role, look);
        double labelWidth = Math.min(bounds.width() * 0.4, 4 * sizes.digit());
        sketch.label(
                key + "/label",
                new Rect(bounds.right() - labelWidth - 3, bounds.y(), labelWidth, bounds.height()),
                Pen.mono(digitSize(bounds.height()), role).centered(),
                words.aggregation().show(aggregate));
        skyline(
                key + "/bars",
                Rect.between(bounds.x() + 7, bounds.y() + 4, bounds.right() - labelWidth - 6, bounds.bottom() - 4),
                role,
                bars);
        return true;
    }

    /** Tells the stage where to write the result of a lane that is on its own. */
    public void placeResult(Rect place) {
        if (alone) {
            sketch.spot(RESULT_PLACE, place, "");
        }
    }

    /** Where a cell of this lane has been drawn, or null if it has not. */
    public @Nullable Rect placeOf(String key) {
        return sketch.boundsOfOwn(key).orElse(null);
    }

    /** A row of raw values under their columns, keyed {@code <key><arrival>}, each arriving from the tape. */
    public void values(String key, int from, int to, double y, double height, Role role, IntPredicate strong) {
        for (int arrival : columns.shown(from, to)) {
            Look look = strong.test(arrival) ? Look.STRONG : Look.OUTLINE;
            columnCell(
                    key + arrival,
                    columns.cell(arrival, y, height),
                    role,
                    look,
                    words.tape().get(arrival).text());
            sketch.comesFromOutside(key + arrival, tapeKey(arrival));
        }
        elided(key, from, to, y, height, role);
    }

    /** Says in each gap how many of the arrivals in a range it hides. */
    public void elided(String key, int from, int to, double y, double height, Role role) {
        for (Columns.Gap gap : columns.gaps()) {
            int left = Math.max(from, gap.from());
            int right = Math.min(to, gap.to());
            if (left < right) {
                hidden(
                        key + "/gap" + columns.gaps().indexOf(gap),
                        columns.span(left, right, y, height),
                        right - left,
                        role);
            }
        }
    }

    /** "… 992 more", or as much of it as fits. */
    public void hidden(String key, Rect bounds, int count, Role role) {
        Pen pen = Pen.sans(sizes.small(), role).centered();
        if (pen.sized(sketch.least()).width("…") <= bounds.width()) {
            sketch.label(key, bounds, pen, AggregateFormatter.more(count), "… " + Messages.count(count), "…");
        }
    }

    /** Draws a coin on a cell's lower right corner, clear of its digits and of a name below, if coins are shown. */
    public void coin(String cellKey, Rect cell) {
        if (options.cost()) {
            double largest = Math.min(sizes.digit() * 0.3, Math.min(cell.height(), cell.width()) * 0.18);
            double bottom = Math.min(cell.bottom() + Math.min(largest * 0.8, sizes.small() * 0.3), area().bottom() + 4);
            double baseline = cell.centerY() + digitSize(cell.height()) * 0.37;
            double radius = Math.min(largest, (bottom - baseline) / 2);
            sketch.dot(cellKey + "/coin", cell.right() - radius * 0.55, bottom - radius, radius, Role.COIN);
        }
    }

    /** The pen for a variable's name. */
    public Pen name(Role role) {
        return Pen.mono(sizes.small() * 1.05, role);
    }

    /** The pen for a remark. */
    public Pen remark() {
        return Pen.sans(sizes.small(), Role.MUTED);
    }

    /**
     * Writes a note to the left of a rectangle if there is room. Its key names the side, so it never glides to the
     * other.
     */
    public boolean noteLeft(String key, Rect of, String text, Pen pen) {
        return sketch.note(key + "/left", of.x() - 9, of.centerY(), text, pen.right());
    }

    /** A note to the right of a rectangle, if there is room. */
    public boolean noteRight(String key, Rect of, String text, Pen pen) {
        return sketch.note(key + "/right", of.right() + 11, of.centerY(), text, pen);
    }

    /** A row's name at the left edge, or failing that after the row. */
    public void rowName(String key, Rect row, String text, Role role) {
        if (!sketch.note(key, area().x(), row.centerY(), text, name(role))) {
            noteRight(key, row, text, name(role));
        }
    }

    private void sizedCell(
            String key, Rect bounds, Role role, Look look, double size, Supplier<String> standIn, String... labels) {
        Pen pen = Pen.mono(size, role);
        write(key, bounds, look, pen, TupleNotation.fitting(sketch, bounds, pen, labels), standIn, labels);
    }

    private void write(
            String key,
            Rect bounds,
            Look look,
            Pen pen,
            TupleNotation notation,
            Supplier<String> standIn,
            String... labels) {
        String last = labels[labels.length - 1];
        if (notation == TupleNotation.WHOLE || !TupleNotation.isTuple(last)) {
            sketch.cell(key, bounds, pen.role(), look, pen.size(), labels);
            return;
        }
        sketch.box(key, bounds, pen.role(), look);
        if (notation == TupleNotation.FIELDS) {
            TupleNotation.writeFields(sketch, key, bounds, pen.centered(), last);
        } else {
            TupleNotation.writeResult(sketch, key, bounds, pen.centered(), standIn.get());
        }
        sketch.spot(key, bounds, last);
    }

    /** The result that an aggregate would give, after an arrow as in the result bar. */
    private String outcome(A aggregate) {
        Value result = words.aggregation().finalize(aggregate);
        return result == null ? "" : "→" + result.text();
    }

    private double columnDigits(Rect bounds) {
        return Math.min(columns.digitSize(), digitSize(bounds.height()));
    }

    /** Draws all the bars as one line, which keeps the number of shapes down. */
    private void skyline(String key, Rect bounds, Role role, List<Double> bars) {
        List<Point> points = new ArrayList<>();
        double step = bounds.width() / bars.size();
        for (int i = 0; i < bars.size(); i++) {
            double y = bounds.bottom() - bars.get(i) * bounds.height();
            points.add(new Point(bounds.x() + i * step, y));
            points.add(new Point(bounds.x() + (i + 1) * step, y));
        }
        sketch.line(key, role, 1.2, Stroke.SOLID, points);
    }
}

package swlab.engine.lane;

import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.value.Value;

/**
 * Draws values as bars under their columns. A word under each bar, or in its tooltip, says what became of the value.
 */
public final class HeightBars {
    private final LaneView<?> view;
    private final double floor;
    private final double shortest;
    private final double tallest;
    private final boolean hasWords;
    private final double least;
    private final double greatest;

    /** Uses the height from top to bottom. The scale covers every column in view, so it holds still as values arrive. */
    public HeightBars(LaneView<?> view, double top, double bottom, boolean withWords) {
        this.view = view;
        hasWords = withWords && bottom - top >= 3 * view.sizes().line();
        floor = bottom - (hasWords ? view.sizes().line() : 0);
        tallest = floor - top;
        shortest = Math.min(tallest, Math.max(17, Math.min(view.sizes().digit() * 1.4, tallest * 0.4)));
        var range = view.columns().shown().stream()
                .mapToDouble(this::number)
                .filter(Double::isFinite)
                .summaryStatistics();
        least = range.getMin();
        greatest = range.getMax();
    }

    /** A row of cells at the bottom of an area, which leaves most of it to the bars. */
    public static Rect rowBelow(LaneView<?> view, Rect area) {
        double height =
                Math.min(view.sizes().cell() * 0.85, Math.max(18, view.area().height() * 0.2));
        return new Rect(area.x(), area.bottom() - height - 3, area.width(), height);
    }

    /** Says in each gap how many of the arrivals in a range it hides. */
    public void elided(int from, int to, Role role) {
        view.elided("bar", from, to, floor - shortest, shortest, role);
    }

    public Rect bounds(int arrival) {
        double number = number(arrival);
        double share = Double.isFinite(number)
                ? greatest > least ? (number / 2 - least / 2) / (greatest / 2 - least / 2) : 0.6
                : number < 0 ? 0 : 1;
        double height = shortest + (share >= 0 ? Math.min(1, share) : 0) * (tallest - shortest);
        return view.columns().cell(arrival, floor - height, height);
    }

    /** Draws the bar of an arrival, with the key {@code bar<arrival>}. */
    public void draw(int arrival, Role role, Look look, String word) {
        Rect bounds = bounds(arrival);
        String text = view.words().tape().get(arrival).text();
        view.sketch()
                .cell(
                        "bar" + arrival,
                        bounds,
                        role,
                        look,
                        Math.min(view.columns().digitSize(), view.digitSize(shortest)),
                        text);
        view.sketch().spot("bar" + arrival, bounds, word.isEmpty() ? text : text + ": " + word);
        view.sketch().comesFromOutside("bar" + arrival, LaneView.tapeKey(arrival));
        if (hasWords) {
            Rect below = view.columns()
                    .cell(arrival, floor + 2, view.sizes().line() - 2)
                    .inset(-1.5, 0);
            // A word that would be too small to read is left to the bar's colour and its tooltip.
            if (view.sketch().fit(below, wordPen(role), word).size()
                    >= view.sketch().least()) {
                view.sketch().label("word" + arrival, below, wordPen(role), word);
            }
        }
    }

    private Pen wordPen(Role role) {
        return Pen.sans(Math.min(view.sizes().small(), view.columns().pitch() / 3.9), role)
                .centered();
    }

    /** Returns the number that sets a bar's height. For a word, that is its rank among the words in view. */
    private double number(int arrival) {
        Tape tape = view.words().tape();
        Value value = tape.get(arrival).value();
        return value instanceof Value.Word
                ? view.columns().shown().stream()
                        .filter(other -> Value.compare(tape.get(other).value(), value) < 0)
                        .count()
                : value.asDouble();
    }
}

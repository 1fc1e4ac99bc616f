package swlab.engine.lane.deque;

import org.jspecify.annotations.Nullable;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.Tape;
import swlab.engine.picture.Face;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Tube;

/**
 * The rows of a deque's picture. From top to bottom they are the heights, the test, the tube, its names, a fifo if
 * there is one, and the results. A lane with little height leaves out the heights first, then the results, then the
 * names.
 */
public final class DequeLayout {
    private static final double LOWEST_ROW = 21;
    private static final int LONGEST_VALUE = 10;

    final @Nullable Rect heights;
    final Rect test;
    final Tube tube;
    final @Nullable Rect names;
    final @Nullable Rect results;
    final double digits;

    /** The deque's own text sizes. On its own it has room for larger ones than the stage has. */
    final Sizes sizes;

    final boolean indexUnder;
    private final Rect fifo;
    private final Rect result;

    public DequeLayout(LaneView<?> view, boolean indexed, boolean faulty) {
        Rect area = view.area().inset(0, 2);
        Tape tape = view.words().tape();
        double small = view.sizes().small();
        double resultWidth = view.alone() ? Math.max(small * 6.7, Math.min(area.width() * 0.17, small * 11)) : 0;
        double room = area.width() - resultWidth - 20;
        int wanted = Math.max(3, tape.largestWindow() + (faulty ? 2 : 0));
        sizes = enlarged(view, room / (wanted + 2), indexed);
        double lowest = Math.max(LOWEST_ROW, sizes.small() * 1.35);
        double rows = indexed ? 2.45 : 3.55;
        double line = area.height() >= rows * lowest + sizes.line() ? sizes.line() : 0;
        boolean hasResults = area.height() >= (rows + 1.1) * lowest + line;
        rows += hasResults ? 1.1 : 0;
        boolean hasHeights = area.height() >= (rows + 2.2) * lowest + line;
        double unit = (area.height() - line) / (rows + (hasHeights ? 2.2 : 0));
        unit = Math.min(unit, sizes.digit() * (view.options().large() ? 1.25 : 1.45));

        double size = Math.min(sizes.digit(), unit * 0.8);
        Widths widths = Widths.of(tape, new Sizes(size, sizes.small(), sizes.least()), indexed);
        double beside = widths.beside();
        // Where entries would have to be left out, an index goes under its value instead of beside it.
        boolean under = indexed
                && area.height() >= (rows + 4.5) * lowest + line
                && (wanted + 2) * (beside - size * 0.25) > room;
        double narrowest =
                under ? Math.max(widths.value() * 0.8, widths.index()) + 18 : beside - (indexed ? size * 0.25 : size);
        int places = Math.max(3, Math.min(wanted, (int) (room / narrowest) - 2));
        double pitch = Math.min(room / (places + 2), beside * 1.15);
        double tubeHeight = under ? Math.max(unit * 1.35, size + sizes.small() + 21) : unit * 1.35;

        double y = area.bottom() - (hasHeights ? 0 : (area.height() - line - rows * unit) / 2);
        results = hasResults ? new Rect(area.x(), y - unit, area.width(), unit) : null;
        double gap = hasHeights ? Math.min(9, (area.height() - line - (rows + 2.2) * unit) / 8) : 0;
        y -= hasResults ? unit * 1.1 + gap : 0;
        fifo = new Rect(area.x(), y - unit, area.width(), unit);
        y -= indexed ? 0 : unit * 1.1;
        names = line > 0 ? new Rect(area.x(), y - line, area.width(), line) : null;
        y -= line + tubeHeight;
        double left = area.x() + 8 + pitch + (room - (places + 2) * pitch) / 2;
        tube = new Tube(new Rect(left, y, places * pitch, tubeHeight), places);
        test = new Rect(area.x(), y - unit * 1.1 - gap / 2, area.width(), unit);
        heights = hasHeights ? Rect.between(area.x(), area.y() + gap / 2, area.right(), test.y() - 5 - gap / 2) : null;
        result = Rect.between(area.right() - resultWidth + 6, y, area.right() - 5, y + tubeHeight);
        digits = size;
        indexUnder = under;
    }

    /** The widths of a value, of its index, and of an entry that has the two side by side. */
    private record Widths(double value, double index, double beside) {
        static Widths of(Tape tape, Sizes sizes, boolean indexed) {
            double value = Face.MONO.width("0", sizes.digit()) * Math.min(LONGEST_VALUE, tape.longestText());
            double index =
                    indexed ? Face.MONO.width("i=" + Math.max(0, tape.elements().size() - 1), sizes.small()) : 0;
            return new Widths(value, index, Math.max(value, sizes.digit() * 1.3) + index + sizes.small() + 24);
        }
    }

    /** The largest sizes at which the rows fit the height, and an entry fits a width. */
    private static Sizes enlarged(LaneView<?> view, double width, boolean indexed) {
        Sizes usual = view.sizes();
        double most = view.alone() && !view.options().large() ? view.area().height() / 12.5 / usual.digit() : 1;
        for (double factor = Math.min(1.45, most); factor > 1; factor -= 0.05) {
            Sizes larger = new Sizes(usual.digit() * factor, usual.small() * (1 + (factor - 1) * 0.7), usual.least());
            if (Widths.of(view.words().tape(), larger, indexed).beside() - larger.digit() * 0.25 <= width) {
                return larger;
            }
        }
        return usual;
    }

    public Rect fifo() {
        return fifo;
    }

    /** For a lane on its own, where the stage writes the result. */
    Rect result() {
        return result;
    }
}

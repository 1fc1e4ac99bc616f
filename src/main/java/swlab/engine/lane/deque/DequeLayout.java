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
    final boolean indexUnder;
    private final Rect fifo;
    private final Rect result;

    public DequeLayout(LaneView<?> view, boolean indexed, boolean faulty) {
        Rect area = view.area().inset(0, 2);
        Sizes sizes = view.sizes();
        Tape tape = view.words().tape();
        double lowest = Math.max(LOWEST_ROW, sizes.small() * 1.35);
        double rows = indexed ? 2.45 : 3.55;
        double line = area.height() >= rows * lowest + sizes.line() ? sizes.line() : 0;
        boolean hasResults = area.height() >= (rows + 1.1) * lowest + line;
        rows += hasResults ? 1.1 : 0;
        boolean hasHeights = area.height() >= (rows + 2.2) * lowest + line;
        double unit = (area.height() - line) / (rows + (hasHeights ? 2.2 : 0));
        unit = Math.min(unit, sizes.digit() * (view.options().large() ? 1.25 : 1.6));

        double resultWidth =
                view.alone() ? Math.max(sizes.small() * 6.7, Math.min(area.width() * 0.17, sizes.small() * 11)) : 0;
        double room = area.width() - resultWidth - 20;
        int wanted = Math.max(3, tape.largestWindow() + (faulty ? 2 : 0));
        double size = Math.min(sizes.digit(), unit * 0.8);
        double value = Face.MONO.width("0", size) * Math.min(LONGEST_VALUE, tape.longestText());
        double index =
                indexed ? Face.MONO.width("i=" + Math.max(0, tape.elements().size() - 1), sizes.small()) : 0;
        double beside = Math.max(value, size * 1.3) + index + sizes.small() + 24;
        // Where entries would have to be left out, an index goes under its value instead of beside it.
        boolean under = indexed
                && area.height() >= (rows + 4.5) * lowest + line
                && (wanted + 2) * (beside - size * 0.25) > room;
        double narrowest = under ? Math.max(value * 0.8, index) + 18 : beside - (indexed ? size * 0.25 : size);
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

    public Rect fifo() {
        return fifo;
    }

    /** For a lane on its own, where the stage writes the result. */
    public Rect result() {
        return result;
    }
}

package swlab.engine.lane.twostack;

import swlab.engine.lane.CombineBox;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Face;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.StackFrame;

/**
 * Where the parts of the upright stacks stand. It depends on the run and the room, never on the step, so nothing
 * shifts. All cells travel at one height above the stacks, where the combine is drawn too.
 */
final class StackLayout {
    private static final double LOWEST_ROW = 22;
    private static final double LEAST_DIGITS = 13;

    final StackFrame older;
    final StackFrame newer;
    final Rect marks;
    final Rect combine;
    final Rect valuesAgg;
    final Rect result;
    final double digits;

    /** The room over and under the combine, for the arrows to its slots. */
    final double lane;

    /** How wide a cell must be for the longest value to have its expression beside it. */
    final double longestBeside;

    /** How many lines of words fit under the stacks: their names, and what each is for. */
    final int linesBelow;

    private final boolean legible;

    StackLayout(LaneView<?> view) {
        Rect area = view.area();
        Sizes sizes = view.sizes();
        double line = sizes.line();
        int wanted = Math.max(2, view.words().tape().largestWindow());
        double lowest = Math.max(LOWEST_ROW, sizes.small() * 1.5);
        double room = area.height() - 42;
        double roomy = Math.max(lowest, sizes.digit() * 1.42);
        // Whoever asked for larger text gets larger digits before the stacks get names under them.
        boolean enlarged = !view.options().large() && view.options().textScale() >= 1.5;
        boolean named = room - (view.alone() ? 2 : 2.4) * line
                >= (wanted + 1.25) * (view.alone() && !enlarged ? lowest : roomy);
        linesBelow = !named
                ? 0
                : room - 3.2 * line >= (wanted + 1.25) * roomy * (view.options().large() ? 1 : 0.85) ? 2 : 1;
        marks = new Rect(area.x(), area.y() + 1, area.width(), 7 + (named ? line : 0));
        lane = named ? 16 : 11;
        double height = area.bottom() - linesBelow * line - (named ? 6 : 1) - marks.bottom() - 2 * lane;
        int rows = Math.max(2, Math.min(wanted, (int) (height / lowest - 1.2)));
        double pitch = Math.min(height / (rows + 1.2), sizes.cell() * 1.55);
        double spare = height - pitch * (rows + 1.2);
        double level = Math.min(pitch * 1.2 + spare / 3, sizes.cell() * 1.4);
        spare = height - level - rows * pitch;
        double top = marks.bottom() + lane + spare * 0.3;
        double rim = top + level + lane + Math.min(spare * 0.3, line * 0.6);

        int characters = Math.max(
                view.words().usualLength(), view.words().expression(0, 0).length());
        double width = Math.min(area.width(), sizes.digit() * (characters > 6 ? 52 : 40));
        double left = area.centerX() - width / 2;
        double margin = named ? sizes.small() * 2.6 : view.name(Role.OLDER).width("cum_aggs") + 10;
        double aggWidth = Math.max(view.name(Role.NEWER).width("values_agg") + 2, width * 0.19);
        double both = width - margin - aggWidth - 10;
        double stack = both * (view.alone() ? 0.31 : 0.29);
        older = new StackFrame(new Rect(left + margin, rim, stack, rows * pitch), rows);
        newer = new StackFrame(new Rect(left + margin + both - stack, rim, stack, rows * pitch), rows);
        digits = Math.min(sizes.digit() * (view.options().large() ? 1 : view.alone() ? 1.3 : 1.1), pitch * 0.72);
        String expression = view.words()
                .expression(0, Math.min(wanted, view.words().tape().elements().size()));
        longestBeside = Face.MONO.width("0", digits) * Math.max(2.5, characters)
                + Face.MONO.width(expression, sizes.small() * 1.1)
                + 42;
        double natural = CombineBox.width(view.words().aggregation(), characters, digits);
        double between = newer.bounds().centerX() - older.bounds().centerX();
        double boxWidth = Math.min(natural, between - 2 * Math.min(26, stack / 6));
        combine = new Rect(older.bounds().centerX() + (between - boxWidth) / 2, top, boxWidth, level);
        valuesAgg = new Rect(left + width - aggWidth, top, aggWidth, level).inset(0, level * 0.09);
        // The result has its name underneath, even where the stacks have theirs beside them.
        double floor = older.bounds().bottom() - (named ? 0 : line * 1.1);
        double resultHeight = Math.min(floor - rim - (named ? line : 0), pitch * 1.1 + line * 0.9);
        Rect gap = Rect.between(
                older.bounds().right() + 10,
                floor - resultHeight,
                newer.bounds().x() - 10,
                floor);
        result = gap.resized(
                Math.min(gap.width(), Face.MONO.width("0", digits) * Math.max(10, characters + 3)), resultHeight);

        double least = Face.MONO.width("0", Math.max(Math.max(LEAST_DIGITS, sizes.least()), sizes.small() * 0.9));
        // If the user asked for larger text, that matters more than drawing the stacks upright.
        boolean largeEnough = !enlarged || digits >= sizes.digit() * 0.9;
        // A projector cannot shrink a long aggregate, and later ones may be longer than the first.
        int onALine = sizes.isProjected() ? characters + characters / 4 : Math.min(characters, 8);
        legible = rows == wanted
                && largeEnough
                && boxWidth
                        >= least
                                * (3 * (onALine + 0.5)
                                        + CombineBox.signs(view.words().aggregation()));
    }

    /** Whether every cell has a row of its own, and can be read. */
    boolean isLegible() {
        return legible;
    }
}

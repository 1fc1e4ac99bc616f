package swlab.engine.lane;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.exact.Accuracy;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * Finds and draws the error that values leave behind in a running total after they are popped. Each lane of a run has
 * its own.
 */
public final class Residue {
    private static final Messages TEXT = Messages.of(Residue.class);

    private record Fresh(@Nullable Value result) {}

    /** The picture and the caption ask about the same window at every step, and it may be large. */
    private final RecentResults<Fresh> recent = new RecentResults<>();

    /**
     * Whether the result for a range of arrivals is wrong, and differs from what a fresh start on that range would
     * give.
     */
    public <A> boolean isLeft(AggregateFormatter<A> words, int from, int to, @Nullable Value result) {
        LabAggregation<A> aggregation = words.aggregation();
        return isLeft(words, from, to, result, values -> aggregation.finalize(aggregation.combineAll(values)));
    }

    /** Does the same for a lane that needs its own way to start afresh. */
    public boolean isLeft(
            AggregateFormatter<?> words,
            int from,
            int to,
            @Nullable Value result,
            Function<List<Element>, @Nullable Value> freshStart) {
        // The range is the window after "from" pops and "to" pushes.
        if (from == 0
                || (words.aggregation().reference() != null
                        && !words.tape().judge().after(from + to, result).isWrong())) {
            return false;
        }
        Fresh fresh = recent.get(from + to);
        if (fresh == null) {
            fresh = recent.put(
                    from + to,
                    new Fresh(freshStart.apply(words.tape().elements().subList(from, to))));
        }
        return new Accuracy(result, fresh.result()).isWrong();
    }

    /** Draws the residue to the left of the total's bar, under the columns of the past. */
    public static void draw(LaneView<?> view, Rect total, boolean finite) {
        Pen pen = Pen.bold(view.sizes().small(), Role.WRONG).centered();
        String full = TEXT.get(
                finite ? "residue.error" : "residue", view.words().aggregation().noun());
        double right = total.x() - 6;
        // Reaches into the margin when few columns of the past are in view.
        double left = Math.max(view.area().x(), Math.min(view.columns().edge(0) + 3, right - pen.width(full) - 16));
        Rect bounds = Rect.between(left, total.y(), Math.max(left, right), total.bottom());
        // A dashed box is filled with paper, so the wash goes on top of it.
        view.sketch().box("residue", bounds, Role.WRONG, Look.DASHED);
        view.sketch().box("residue/wash", bounds.inset(1, 1), Role.WRONG, Look.WASH);
        view.sketch().label("residue/label", bounds.inset(6, 1), pen, full, TEXT.get("residue.short"));
        view.sketch().spot("residue", bounds, full);
    }

    /** Where a running total stands: under its values, but wide enough to read when they are few or none. */
    public static Rect totalBar(LaneView<?> view, int from, int to, Rect row) {
        Rect span = view.columns().span(from, to, row.y(), row.height());
        double width = Math.max(
                span.width(), Math.min(row.width() * 0.45, 2 * view.columns().pitch() - 8));
        return new Rect(Math.min(span.x(), row.right() - width), row.y(), width, row.height());
    }
}

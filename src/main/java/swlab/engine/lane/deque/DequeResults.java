package swlab.engine.lane.deque;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Step;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Look;
import swlab.engine.picture.Motion.Cue;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Route;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Tube;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/** The results so far, one under each value that has been pushed. A copy of the front goes to the newest. */
final class DequeResults<A> {
    private static final Messages TEXT = Messages.of(DequeResults.class);

    private final Step<A> step;
    private final List<Element> deque;
    private final LaneView<A> view;
    private final Sketch sketch;
    private final DequeLayout layout;
    private final Tube tube;

    DequeResults(DequeScene<A> scene, LaneView<A> view, DequeLayout layout) {
        this.step = scene.step();
        this.deque = scene.deque();
        this.view = view;
        this.sketch = view.sketch();
        this.layout = layout;
        this.tube = layout.tube;
    }

    void draw(Rect row) {
        for (int arrival : view.columns().shown(0, step.end())) {
            Rect place = view.columns().cell(arrival, row.y(), row.height());
            boolean newest = step.isPush() && arrival == step.end() - 1;
            double size = Math.min(layout.digits, view.columns().digitSize());
            if (newest && !step.done()) {
                Cell.of("…", Role.MUTED, Look.DASHED, size).draw(sketch, "result" + arrival, place);
                continue;
            }
            Value result = newest ? step.result() : step.resultAfterPush(arrival);
            boolean wrong = step.algorithm().isFaulty() && !Objects.equals(result, rightAfterPush(arrival));
            String text = (result == null ? "–" : AggregateFormatter.result(result)) + (wrong ? "✗" : "");
            Cell cell = Cell.of(text, wrong ? Role.WRONG : Role.ANSWER, newest ? Look.STRONG : Look.TINT, size);
            cell.draw(sketch, "result" + arrival, place);
            if (newest && !deque.isEmpty() && Objects.equals(result, resultOf(deque.subList(0, 1)))) {
                Rect mouth = tube.turnAtFront();
                Rect below = place.movedTo(mouth.centerX() - place.width() / 2, place.y());
                Route route = Route.through(tube.slot(0, deque.size()), mouth, below, place);
                sketch.fly(cell, route, new Cue(0.5, 0.5 + DequePicture.FLIGHT * 1.3));
                sketch.cue("result" + arrival, Cue.at(0.5 + DequePicture.FLIGHT * 1.3));
            }
        }
        sketch.note("results", row.x(), row.centerY(), TEXT.get("results"), view.remark());
        sketch.spot(
                "results",
                new Rect(row.x(), row.y(), view.remark().width(TEXT.get("results")), row.height()),
                TEXT.get("results.about"));
    }

    private @Nullable Value rightAfterPush(int arrival) {
        int first = arrival;
        while (first > 0 && step.tape().endWhenPopped().applyAsInt(first - 1) > arrival) {
            first--;
        }
        return resultOf(step.tape().elements().subList(first, arrival + 1));
    }

    private @Nullable Value resultOf(List<Element> elements) {
        return step.aggregation().finalize(step.aggregation().combineAll(elements));
    }
}

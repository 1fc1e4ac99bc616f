package swlab.engine.playback;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Columns;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Moment;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Window;

/**
 * One lane at one position, ready to be asked anything without knowing its types.
 *
 * @param waiting whether it finished this phase earlier and waits for the other lanes
 */
public record LaneFrame<A, W extends Window<Element, Value>>(
        Algorithm algorithm, Lane<A, W> lane, Moment<A, W> moment, Costs costs, int operation, boolean waiting) {
    private static final Messages TEXT = Messages.of(LaneFrame.class);
    private static final int STEPS_AT_EACH_END = 100;

    /** The step just taken; null at the start. */
    public @Nullable Enum<?> step() {
        return operation == 0 ? null : moment.event().step();
    }

    /** The kinds of step that the operation has taken. A long flip or scan repeats in its middle what its ends show. */
    public Set<Enum<?>> stepsTaken() {
        List<Event<A>> events = operation == 0 ? List.of() : moment.events();
        return IntStream.concat(
                        IntStream.range(0, Math.min(events.size(), STEPS_AT_EACH_END)),
                        IntStream.range(Math.max(0, events.size() - STEPS_AT_EACH_END), events.size()))
                .<Enum<?>>mapToObj(index -> events.get(index).step())
                .collect(Collectors.toSet());
    }

    /** Whether its eval has run, so that {@link #result} means something. */
    public boolean done() {
        return moment.done();
    }

    public @Nullable Value result() {
        return moment.result();
    }

    /** Why the step just taken was taken. */
    public String caption() {
        return operation == 0 ? TEXT.get("start") : lane.caption(moment);
    }

    /** The whole operation in a sentence once it is done; until then the caption. */
    public String summary() {
        return operation > 0 && done() ? lane.summary(moment) : caption();
    }

    /** How the eval got its result, ending in = or →; empty if it only read it. */
    public String working() {
        String working = operation > 0 && done() ? lane.working(moment) : "";
        if (working.isEmpty()) {
            return "";
        }
        CountingAggregation.Call<A> last = null;
        for (int i = moment.events().size() - 1; i >= 0 && last == null; i--) {
            last = moment.events().get(i).call();
        }
        boolean plain =
                last == null || moment.aggregation().show(last.result()).equals(AggregateFormatter.result(result()));
        return working + (plain ? " = " : " → ");
    }

    public Map<String, @Nullable Object> state() {
        return lane.state(moment);
    }

    public Map<String, String> table(boolean expressions) {
        return lane.table(moment, expressions);
    }

    /** With lists of up to so many items written whole. */
    public Map<String, String> table(boolean expressions, int mostItems) {
        return lane.table(moment.listing(mostItems), expressions);
    }

    /** The state in words, for a screen reader. */
    public String describe() {
        StringJoiner words = new StringJoiner(" ").add(algorithm.title() + ".");
        table(false)
                .forEach((name, content) ->
                        words.add(TEXT.get(content.isEmpty() ? "describe.empty" : "describe.holds", name, content)));
        return words.add(done() ? TEXT.get("describe.result", moment.resultText()) : TEXT.get("describe.busy"))
                .toString();
    }

    /** Combines and comparisons in pushes and pops up to this very step. */
    public long workSoFar() {
        return operation == 0 ? 0 : costs.totalWork(operation - 1) + updateWork();
    }

    /** Combines in evals up to this very step. */
    public long evalsSoFar() {
        return operation == 0
                ? 0
                : costs.evals().total(operation - 1) + moment.event().work() - updateWork();
    }

    /** The costliest push, pop or eval up to this very step. */
    public int worstSoFar() {
        int earlier = Math.max(costs.worstWork(1, operation - 1), costs.evals().max(1, operation - 1));
        return operation == 0
                ? 0
                : Math.max(earlier, Math.max(updateWork(), moment.event().work() - updateWork()));
    }

    public List<Integer> focus() {
        return lane.focus(moment);
    }

    public void draw(Sketch sketch, Columns columns, Sizes sizes, ViewOptions options, boolean alone) {
        lane.draw(moment, new LaneView<>(sketch, columns, sizes, options, moment.words(), alone));
    }

    private int updateWork() {
        return Math.min(moment.event().work(), costs.work(operation));
    }
}

package swlab.engine.playback;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.Columns;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lane;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Listing;
import swlab.engine.lane.Sizes;
import swlab.engine.lane.Step;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.text.Messages;
import swlab.engine.value.Value;

/** One run at one step. Screens and exports can use it without knowing the type of the aggregate. */
public record LaneFrame<A>(Run<A> run, Step<A> step) {
    private static final Messages TEXT = Messages.of(LaneFrame.class);

    public Algorithm algorithm() {
        return run.algorithm();
    }

    /** After a breakdown the generic lane is used, because an algorithm's own picture may rely on a valid state. */
    public Lane<A> lane() {
        return isBroken() ? new Lane<>() : run.lane();
    }

    public Costs costs() {
        return run.costs();
    }

    public int operation() {
        return step.operation();
    }

    /** Whether it finished this phase earlier and waits for the other lanes. */
    public boolean waiting() {
        return step.waiting();
    }

    public Listing listing(String language) {
        return run.listing(language);
    }

    /** Whether the algorithm has thrown, at this step or before it. */
    public boolean isBroken() {
        return done() && run.isBrokenAt(operation());
    }

    /** Whether this is the first wrong result of a faulty version. */
    public boolean isFirstWrong() {
        return done() && operation() > 0 && operation() == run.firstWrong();
    }

    /** Returns the name of the step just taken, or null at the start. */
    public @Nullable String stepName() {
        return operation() == 0 ? null : step.name();
    }

    /** The names of the steps that the operation has taken. */
    public Set<String> stepsTaken() {
        return step.events().stream().map(Event::name).collect(Collectors.toSet());
    }

    /** Whether its eval has run, so that {@link #result} means something. */
    public boolean done() {
        return step.done();
    }

    public @Nullable Value result() {
        return step.result();
    }

    /** Why the step just taken was taken. */
    public String caption() {
        if (isBroken()) {
            Breakdown<A> breakdown = requireNonNull(run.breakdown());
            return operation() == breakdown.operation()
                    ? TEXT.get("broken", step.operationText(), breakdown.reason())
                    : TEXT.get("broken.earlier", Messages.count(breakdown.operation()));
        }
        return operation() == 0 ? TEXT.get("start") : marked(lane().caption(step));
    }

    /** The whole operation in a sentence once it is done; until then the caption. */
    public String summary() {
        return operation() > 0 && done() && !isBroken() ? marked(lane().summary(step)) : caption();
    }

    /** How the eval got its result, ending in = or →; empty if it only read it. */
    public String working() {
        String working = operation() > 0 && done() && !isBroken() ? lane().working(step) : "";
        if (working.isEmpty()) {
            return "";
        }
        CountingAggregation.Call<A> last = null;
        for (int i = step.events().size() - 1; i >= 0 && last == null; i--) {
            last = step.events().get(i).call();
        }
        boolean plain =
                last == null || step.aggregation().show(last.result()).equals(AggregateFormatter.result(result()));
        return working + (plain ? " = " : " → ");
    }

    public Map<String, @Nullable Object> state() {
        return lane().state(step);
    }

    public Map<String, String> table(boolean expressions) {
        return table(expressions, AggregateFormatter.MOST_ITEMS);
    }

    /** Returns the columns of the table. Lists of up to {@code mostItems} items are written whole. */
    public Map<String, String> table(boolean expressions, int mostItems) {
        if (!isBroken()) {
            return lane().table(step.listing(mostItems), expressions);
        }
        return run.lane().table(run.step(0, 0, false), expressions).keySet().stream()
                .collect(Collectors.toMap(name -> name, name -> "", (one, other) -> one, LinkedHashMap::new));
    }

    /** The state in words, for a screen reader. */
    public String describe() {
        StringJoiner words = new StringJoiner(" ").add(run.title() + ".");
        table(false)
                .forEach((name, content) ->
                        words.add(TEXT.get(content.isEmpty() ? "describe.empty" : "describe.holds", name, content)));
        return words.add(done() ? TEXT.get("describe.result", step.resultText()) : TEXT.get("describe.busy"))
                .toString();
    }

    /** Combines and comparisons in pushes and pops up to this very step. */
    public long workSoFar() {
        return operation() == 0 ? 0 : costs().totalWork(operation() - 1) + updateWork();
    }

    /** Combines in the evals that count, up to this very step. */
    public long evalsSoFar() {
        return operation() == 0 ? 0 : costs().rowEvals().total(operation() - 1) + evalWork();
    }

    /** The costliest push, pop or eval up to this very step. */
    public int worstSoFar() {
        int earlier = Math.max(
                costs().worstWork(1, operation() - 1), costs().rowEvals().max(1, operation() - 1));
        return operation() == 0 ? 0 : Math.max(earlier, Math.max(updateWork(), evalWork()));
    }

    public List<Integer> focus() {
        return lane().focus(step);
    }

    /** Whether its picture, on its own in this part of the stage, has a place for the result. */
    public boolean placesResult(Sketch sketch, Columns columns, Sizes sizes, ViewOptions options) {
        return lane().placesResult(
                        step, new LaneView<>(sketch, columns, sizes, options, step.words(), true, sketch.area()));
    }

    /** How many characters its cells of one column should have room for. */
    public int columnLength() {
        int index = lane().usesIndices()
                ? Integer.toString(step.tape().elements().size() - 1).length()
                : 0;
        return Math.max(
                index,
                lane().hasAggregatesInColumns()
                        ? step.words().narrowLength()
                        : step.tape().longestText());
    }

    public boolean holdsLeaving() {
        return lane().holdsLeaving(step);
    }

    /** Draws the lane. For a faulty or broken algorithm, a line above the picture is kept free for a warning. */
    public void draw(
            Sketch sketch, Columns columns, Sizes sizes, ViewOptions options, boolean alone, Rect resultPlace) {
        Rect area = sketch.area();
        Sketch rest = sketch;
        if (algorithm().isFaulty() || run.breakdown() != null) {
            Rect line = new Rect(area.x(), area.y(), area.width(), Math.min(sizes.line(), area.height() / 3));
            rest = sketch.within(Rect.between(area.x(), line.bottom(), area.right(), area.bottom()));
            Pen pen = Pen.bold(sizes.small() * 1.1, Role.WRONG);
            if (isBroken()) {
                Breakdown<A> breakdown = requireNonNull(run.breakdown());
                String where = TEXT.get("broken.alarm", Messages.count(breakdown.operation()), breakdown.reason());
                Listing listing = listing(Listing.PSEUDOCODE);
                String withLine = listing.linesOf(breakdown.step()).stream()
                        .findFirst()
                        .map(index -> TEXT.get(
                                "broken.line", where, listing.lines().get(index).strip()))
                        .orElse(where);
                sketch.label("alarm", line, pen, withLine, where, TEXT.get("broken.short"));
            } else if (isFirstWrong() && !options.hideResult()) {
                sketch.label("alarm", line, pen, TEXT.get("firstWrong.alarm"));
            }
        }
        lane().draw(step, new LaneView<>(rest, columns, sizes, options, step.words(), alone, resultPlace));
    }

    private String marked(String caption) {
        return isFirstWrong() ? caption + " " + TEXT.get("firstWrong") : caption;
    }

    private int updateWork() {
        return Math.min(step.event().work(), costs().work(operation()));
    }

    private int evalWork() {
        return Math.min(step.event().work() - updateWork(), costs().rowEvals().get(operation()));
    }
}

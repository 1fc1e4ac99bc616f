package swlab.engine.lane;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * A line that an algorithm has just run, and its state after it. An operation is a push or a pop, and then an eval.
 *
 * @param first with {@code end}, the arrivals that the window should hold once the operation is done
 * @param events what the operation has reported so far; the last is this step's
 * @param result set once the operation is done
 * @param waiting whether it finished this phase earlier and waits for other lanes
 */
public record Step<A>(
        Algorithm algorithm,
        AggregateFormatter<A> words,
        Kind kind,
        int first,
        int end,
        List<Event<A>> events,
        State<A> state,
        boolean done,
        @Nullable Value result,
        boolean waiting,
        Past<A> past) {
    public enum Kind {
        /** Before the first operation: there are no events. */
        START,
        PUSH,
        POP
    }

    /** What came before a step, worked out only if it is asked for. */
    public interface Past<A> {
        /** Returns the state after some steps of an operation. With 0 steps, that is the state before it. */
        State<A> stateAt(int operation, int steps);

        @Nullable
        Value resultAfterPush(int arrival);
    }

    /** Returns the number of the operation, which is the number of pops and pushes so far. */
    public int operation() {
        return first + end;
    }

    /** Returns the tag of its line in the listings. The start has no name. */
    public String name() {
        return event().name();
    }

    /** The state when the operation began. */
    public State<A> before() {
        return past.stateAt(operation(), 0);
    }

    /** The state one step earlier. */
    public State<A> previous() {
        return events.isEmpty() ? state : past.stateAt(operation(), events.size() - 1);
    }

    /** This lane's result just after an arrival was pushed. It is kept for algorithms that compare, and faulty ones. */
    public @Nullable Value resultAfterPush(int arrival) {
        return past.resultAfterPush(arrival);
    }

    /** The same step, with lists of up to so many items written whole. */
    public Step<A> listing(int mostItems) {
        AggregateFormatter<A> longer = new AggregateFormatter<>(aggregation(), tape(), mostItems);
        return new Step<>(algorithm, longer, kind, first, end, events, state, done, result, waiting, past);
    }

    public LabAggregation<A> aggregation() {
        return words.aggregation();
    }

    public Tape tape() {
        return words.tape();
    }

    public boolean isPush() {
        return kind == Kind.PUSH;
    }

    public boolean isPop() {
        return kind == Kind.POP;
    }

    /** Returns the value that is pushed or popped. */
    public Element element() {
        return tape().get(isPush() ? end - 1 : first - 1);
    }

    public int size() {
        return end - first;
    }

    /** What the window holds once the operation is done, oldest first. */
    public List<Element> elements() {
        return tape().elements().subList(first, end);
    }

    /** What this step reported. */
    public Event<A> event() {
        return events.get(events.size() - 1);
    }

    /** Whether the step just taken is one of these. */
    public boolean at(String... steps) {
        return !events.isEmpty() && List.of(steps).contains(name());
    }

    /** Returns the events of this operation so far that have a given name. */
    public List<Event<A>> all(String step) {
        return events.stream().filter(event -> event.name().equals(step)).toList();
    }

    public boolean passed(String step) {
        return events.stream().anyMatch(event -> event.name().equals(step));
    }

    /** Writes the value that is pushed or popped, for use in a sentence. */
    public String elementText() {
        return AggregateFormatter.brief(element());
    }

    /** "Push 3" or "Pop 3", to begin a summary. */
    public String operationText() {
        return (isPush() ? "Push " : "Pop ") + elementText();
    }

    /** The result, for a sentence. */
    public String resultText() {
        return AggregateFormatter.brief(AggregateFormatter.result(result), tape());
    }

    /** The result, for a sentence that calls it by the aggregation's noun. */
    public String namedResultText() {
        String worded = result == null ? null : aggregation().inSentence(result, tape().elements());
        return worded == null ? resultText() : worded;
    }
}

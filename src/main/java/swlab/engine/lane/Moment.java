package swlab.engine.lane;

import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;
import swlab.engine.value.Value;

/**
 * One lane just after one step. An operation is a push or a pop, and then an eval. Its windows must not be changed.
 *
 * @param window the state now, perhaps in the middle of a method
 * @param before the state when the operation began
 * @param first with {@code end}, the arrivals that the window holds once the operation is done
 * @param events the operation's steps so far
 * @param result set once it is done
 */
public record Moment<A, W>(
        AggregateFormatter<A> words,
        W window,
        W before,
        Kind kind,
        int first,
        int end,
        List<Event<A>> events,
        boolean done,
        @Nullable Value result) {
    public enum Kind {
        /** Before the first operation: there are no events. */
        START,
        PUSH,
        POP
    }

    /** The same moment, with lists of up to so many items written whole. */
    public Moment<A, W> listing(int mostItems) {
        AggregateFormatter<A> longer = new AggregateFormatter<>(aggregation(), tape(), mostItems);
        return new Moment<>(longer, window, before, kind, first, end, events, done, result);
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

    /** What enters or leaves. */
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

    /** The step just taken. */
    public Event<A> event() {
        return events.get(events.size() - 1);
    }

    /** Whether the step just taken is one of these. */
    public boolean at(Enum<?>... steps) {
        return !events.isEmpty() && List.of(steps).contains(event().step());
    }

    /** Each time this operation has taken a step so far. */
    public List<Event<A>> all(Enum<?> step) {
        return events.stream().filter(event -> event.step() == step).toList();
    }

    public boolean passed(Enum<?> step) {
        return events.stream().anyMatch(event -> event.step() == step);
    }

    /** What enters or leaves, for a sentence. */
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

package swlab.engine.lane.deque;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.value.Element;

/**
 * What a deque really holds after a step, front first, whether or not that is right.
 *
 * @param dropped the entry that this step has taken out
 * @param indexed whether entries carry their index, or else only their value
 */
public record DequeScene<A>(
        Step<A> step, List<Element> deque, @Nullable Element dropped, boolean indexed) {
    public static <A> DequeScene<A> of(Step<A> step, Function<State<A>, List<Element>> entries, boolean indexed) {
        Element dropped = null;
        if (step.at("DROP_BACK", "DROP_FRONT")) {
            List<Element> before = entries.apply(step.previous());
            dropped = before.get(step.at("DROP_BACK") ? before.size() - 1 : 0);
        }
        return new DequeScene<>(step, entries.apply(step.state()), dropped, indexed);
    }

    /** The entry that is being tested, at the back in a push and at the front in a pop, or has just been dropped. */
    @Nullable
    Element tested() {
        if (dropped != null || deque.isEmpty() || !step.at("COMPARE", "POP_CHECK")) {
            return dropped;
        }
        return deque.get(step.at("COMPARE") ? deque.size() - 1 : 0);
    }

    /** Whether the tested entry goes. */
    boolean drops() {
        return dropped != null || (tested() != null && step.event().holds());
    }

    boolean isNew(Element element) {
        return step.isPush() && !step.done() && element.equals(step.element());
    }

    /** Entries are in order of arrival, even in a faulty version. */
    boolean holds(Element element) {
        return Collections.binarySearch(deque, element, Comparator.comparingInt(Element::arrival)) >= 0;
    }
}

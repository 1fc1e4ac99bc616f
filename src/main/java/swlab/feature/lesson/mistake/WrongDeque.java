package swlab.feature.lesson.mistake;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.scenario.Operation;
import swlab.engine.value.Element;
import swlab.feature.lesson.query.Snapshot;

/** The monotonic deque with one fault. */
final class WrongDeque<A> implements Variant {
    static final Set<Mistake> MISTAKES = Set.of(
            Mistake.TIES_BY_VALUE, Mistake.NO_EXPIRY, Mistake.KEEPS_TIES, Mistake.ALWAYS_EXPIRES, Mistake.DROPS_ONE);

    private final LabAggregation<A> op;
    private final Mistake mistake;
    private final ArrayDeque<Element> deque = new ArrayDeque<>();
    private boolean faulty;

    WrongDeque(LabAggregation<A> aggregation, Mistake mistake) {
        this.op = aggregation;
        this.mistake = mistake;
    }

    @Override
    public Outcome apply(Operation operation, boolean isFaulty) {
        faulty = isFaulty;
        Element element = operation.element();
        List<Move> moves = new ArrayList<>();
        int comparisons = 0;
        if (operation.isPush()) {
            while (!deque.isEmpty() && !(has(Mistake.DROPS_ONE) && comparisons == 1)) {
                comparisons++;
                if (!drops(element, deque.getLast())) {
                    break;
                }
                deque.removeLast();
                moves.add(Move.DROP_BACK);
            }
            deque.addLast(element);
            moves.add(Move.APPEND);
        } else if (!deque.isEmpty() && expires(deque.getFirst(), element)) {
            deque.removeFirst();
            moves.add(Move.DROP_FRONT);
        } else {
            moves.add(Move.LEAVE);
        }
        return new Outcome(moves, List.of(), snapshot(comparisons));
    }

    private boolean drops(Element newcomer, Element back) {
        return op.keepsNewer(op.unit(back), op.unit(newcomer))
                && !(has(Mistake.KEEPS_TIES) && back.value().equals(newcomer.value()));
    }

    private boolean expires(Element front, Element leaving) {
        if (has(Mistake.TIES_BY_VALUE)) {
            return front.value().equals(leaving.value());
        }
        return has(Mistake.ALWAYS_EXPIRES) || (!has(Mistake.NO_EXPIRY) && front.arrival() == leaving.arrival());
    }

    private Snapshot snapshot(int cost) {
        return new Snapshot(
                Snapshot.texts(op.finalize(deque.isEmpty() ? op.empty() : op.unit(deque.getFirst()))),
                cost,
                false,
                Map.of("deque", deque.stream().map(Element::text).toList()),
                deque.stream().map(Element::arrival).toList());
    }

    private boolean has(Mistake which) {
        return faulty && mistake == which;
    }
}

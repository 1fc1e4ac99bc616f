package swlab.feature.lesson.mistake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.scenario.Operation;
import swlab.engine.value.Element;
import swlab.feature.lesson.query.Snapshot;

/** Two stacks with one fault. */
final class WrongStacks<A> implements Variant {
    enum Fault {
        PREFIXES,
        REBUILDS_ON_EVERY_POP,
        PILES_ON_EVERY_POP,
        SWAPS_IN_FLIP,
        SWAPS_IN_EVAL,
        SWAPS_EVERYWHERE,
        KEEPS_VALUES_AGG,
        MOVES_WITHOUT_COMBINING
    }

    private record Cell<A>(A aggregate, Element element, List<Integer> covers) {}

    private final LabAggregation<A> op;
    private final Fault fault;
    private final List<Element> values = new ArrayList<>();
    private final List<Cell<A>> cumAggs = new ArrayList<>();
    private A valuesAgg;
    private boolean faulty;

    WrongStacks(LabAggregation<A> aggregation, Fault fault) {
        this.op = aggregation;
        this.fault = fault;
        this.valuesAgg = aggregation.empty();
    }

    static List<Fault> faults(Mistake mistake) {
        return switch (mistake) {
            case PREFIX -> List.of(Fault.PREFIXES);
            case EVERY_POP -> List.of(Fault.REBUILDS_ON_EVERY_POP, Fault.PILES_ON_EVERY_POP);
            case SWAPPED -> List.of(Fault.SWAPS_IN_FLIP, Fault.SWAPS_IN_EVAL, Fault.SWAPS_EVERYWHERE);
            case STALE_AGG -> List.of(Fault.KEEPS_VALUES_AGG);
            case BARE_VALUES -> List.of(Fault.MOVES_WITHOUT_COMBINING);
            default -> List.of();
        };
    }

    @Override
    public Outcome apply(Operation operation, boolean isFaulty) {
        faulty = isFaulty;
        if (operation.isPush()) {
            values.add(operation.element());
            valuesAgg = combine(valuesAgg, op.unit(operation.element()), Fault.SWAPS_EVERYWHERE);
            return new Outcome(List.of(Move.PUSH), List.of(), snapshot(1, false));
        }
        if (has(Fault.REBUILDS_ON_EVERY_POP)) {
            cumAggs.forEach(cell -> values.add(0, cell.element()));
            cumAggs.clear();
        }
        boolean flips = cumAggs.isEmpty() || has(Fault.PILES_ON_EVERY_POP);
        List<Snapshot> steps = flips ? flip() : List.of();
        cumAggs.remove(cumAggs.size() - 1);
        List<Move> moves = new ArrayList<>(Collections.nCopies(steps.size(), Move.FLIP_ONE));
        moves.add(Move.REMOVE_TOP);
        return new Outcome(moves, steps, snapshot(steps.size(), flips));
    }

    private List<Snapshot> flip() {
        List<Snapshot> steps = new ArrayList<>();
        List<Integer> covers = new ArrayList<>();
        int cost = values.size();
        A aggregate = top();
        while (!values.isEmpty()) {
            Element next = values.remove(has(Fault.PREFIXES) ? 0 : values.size() - 1);
            aggregate = cell(op.unit(next), aggregate);
            covers.add(next.arrival());
            cumAggs.add(new Cell<>(aggregate, next, covers.stream().sorted().toList()));
            steps.add(snapshot(cost, true));
        }
        if (!has(Fault.KEEPS_VALUES_AGG)) {
            valuesAgg = op.empty();
        }
        return steps;
    }

    private A cell(A moved, A below) {
        if (has(Fault.MOVES_WITHOUT_COMBINING)) {
            return moved;
        }
        return has(Fault.PREFIXES) ? op.combine(below, moved) : combine(moved, below, Fault.SWAPS_IN_FLIP);
    }

    private Snapshot snapshot(int cost, boolean flipped) {
        Map<String, List<String>> state = new LinkedHashMap<>();
        state.put(
                "cum_aggs",
                Snapshot.texts(
                        cumAggs.stream().map(cell -> op.json(cell.aggregate())).toList()));
        state.put("values", values.stream().map(Element::text).toList());
        state.put("values_agg", Snapshot.texts(op.json(valuesAgg)));
        return new Snapshot(
                Snapshot.texts(op.finalize(combine(top(), valuesAgg, Fault.SWAPS_IN_EVAL))),
                cost,
                flipped,
                state,
                cumAggs.isEmpty() ? List.of() : cumAggs.get(cumAggs.size() - 1).covers());
    }

    private A top() {
        return cumAggs.isEmpty() ? op.empty() : cumAggs.get(cumAggs.size() - 1).aggregate();
    }

    private A combine(A older, A newer, Fault swap) {
        return has(swap) || has(Fault.SWAPS_EVERYWHERE) ? op.combine(newer, older) : op.combine(older, newer);
    }

    private boolean has(Fault which) {
        return faulty && fault == which;
    }
}

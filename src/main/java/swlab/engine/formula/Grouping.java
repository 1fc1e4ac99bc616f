package swlab.engine.formula;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.Element;

/** One side of a law: some values and the way they are combined. */
sealed interface Grouping {
    record Empty() implements Grouping {}

    record Unit(int arrival, double value) implements Grouping {
        Element element(FormulaAggregation op) {
            return new Element(arrival, op.numbers().of(value));
        }
    }

    /** A combine, or with {@code undo} the inverse. */
    record Pair(Grouping a, Grouping b, boolean undo) implements Grouping {}

    /** Combines neighbouring values, oldest first. It leaves out the empty aggregate, which may itself be wrong. */
    static Grouping run(List<Double> values, int firstArrival) {
        return IntStream.range(0, values.size())
                .<Grouping>mapToObj(i -> new Unit(firstArrival + i, values.get(i)))
                .reduce(Grouping::then)
                .orElseGet(Empty::new);
    }

    default Grouping then(Grouping newer) {
        return new Pair(this, newer, false);
    }

    default Fields inFloats(FormulaAggregation op) {
        if (this instanceof Pair pair) {
            Fields a = pair.a().inFloats(op);
            return pair.undo()
                    ? op.subtract(a, pair.b().inFloats(op))
                    : op.combine(a, pair.b().inFloats(op));
        }
        return this instanceof Unit unit ? op.unit(unit.element(op)) : op.empty();
    }

    default List<PreciseNumber> precisely(Definition definition) {
        if (this instanceof Pair pair) {
            return each(
                    pair.undo() ? definition.inverse : definition.combine,
                    pair.a().precisely(definition),
                    pair.b().precisely(definition));
        }
        return this instanceof Unit unit
                ? each(
                        definition.unit,
                        List.of(PreciseNumber.of(unit.value()), PreciseNumber.of(unit.arrival())),
                        List.of())
                : each(definition.empty, List.of(), List.of());
    }

    /** Writes the grouping, as in {@code (1 ⊕ 2) ⊕ 3}. */
    default String text(FormulaAggregation op) {
        if (this instanceof Pair pair) {
            return pair.undo()
                    ? Part.INVERSE.id() + "(" + pair.a().text(op) + ", "
                            + pair.b().text(op) + ")"
                    : pair.a().operand(op) + " " + LabAggregation.COMBINE_SIGN + " "
                            + pair.b().operand(op);
        }
        return this instanceof Unit unit ? op.term(unit.element(op)) : Part.EMPTY.id();
    }

    private String operand(FormulaAggregation op) {
        return this instanceof Pair ? "(" + text(op) + ")" : text(op);
    }

    private static List<PreciseNumber> each(List<Term> terms, List<PreciseNumber> a, List<PreciseNumber> b) {
        return terms.stream().map(term -> PreciseNumber.evaluate(term, a, b)).toList();
    }
}

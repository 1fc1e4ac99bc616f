package swlab.engine.formula;

import java.util.List;
import java.util.Locale;
import swlab.engine.aggregation.Trait;
import swlab.engine.text.Messages;

/** An equation that should hold for all aggregates a, b and c. */
public enum Law {
    IDENTITY(1),
    ASSOCIATIVITY(3),
    COMMUTATIVITY(2),
    SELECTIVITY(2),
    INVERSE(2);

    /** It holds if the left side equals any one of the right sides. */
    record Equation(Grouping left, List<Grouping> right) {
        Equation(Grouping left, Grouping... right) {
            this(left, List.of(right));
        }
    }

    final int operands;

    Law(int operands) {
        this.operands = operands;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return Messages.of(Law.class).get("law." + id());
    }

    public String equation() {
        return Messages.of(Law.class).get("law." + id() + ".equation");
    }

    /** Whether an algorithm may rely on it, or the formulas say that it holds. */
    public boolean isExpectedOf(FormulaAggregation op) {
        return switch (this) {
            case IDENTITY, ASSOCIATIVITY -> true;
            case COMMUTATIVITY -> op.is(Trait.COMMUTATIVE);
            case SELECTIVITY -> op.is(Trait.SELECTIVE);
            case INVERSE -> op.is(Trait.INVERTIBLE);
        };
    }

    List<Equation> equations(List<Grouping> runs) {
        Grouping a = runs.get(0);
        Grouping b = runs.get(Math.min(1, runs.size() - 1));
        Grouping empty = new Grouping.Empty();
        return switch (this) {
            case IDENTITY ->
                List.of(
                        new Equation(empty.then(a), a),
                        new Equation(a.then(empty), a),
                        new Equation(empty.then(empty), empty));
            case ASSOCIATIVITY -> List.of(new Equation(a.then(b).then(runs.get(2)), a.then(b.then(runs.get(2)))));
            case COMMUTATIVITY -> List.of(new Equation(a.then(b), b.then(a)));
            case SELECTIVITY -> List.of(new Equation(a.then(b), a, b));
            case INVERSE ->
                List.of(
                        new Equation(new Grouping.Pair(a.then(b), a, true), b),
                        new Equation(new Grouping.Pair(a, a, true), empty));
        };
    }
}

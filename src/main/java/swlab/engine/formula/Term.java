package swlab.engine.formula;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A checked formula. It runs in floats, as the built-in aggregations do, so it rounds, overflows and never throws. */
sealed interface Term {
    Term ZERO = new Constant(0);

    /** The two arrays hold the fields of the operands a and b. */
    double evaluate(double[] a, double[] b, boolean single);

    /** The values of its parts that depend on no operand, such as {@code 10^6}. */
    static DoubleStream constants(Term term) {
        return isConstant(term)
                ? DoubleStream.of(term.evaluate(new double[0], new double[0], false))
                : parts(term).flatMapToDouble(Term::constants);
    }

    private static boolean isConstant(Term term) {
        return !(term instanceof Field) && parts(term).allMatch(Term::isConstant);
    }

    private static Stream<Term> parts(Term term) {
        return term instanceof Call call
                ? Stream.of(call.left(), call.right())
                : term instanceof Choice choice
                        ? Stream.of(choice.condition(), choice.yes(), choice.no())
                        : Stream.empty();
    }

    /** Estimates the cost of evaluating it, in additions. */
    int cost();

    record Constant(double number) implements Term {
        @Override
        public double evaluate(double[] a, double[] b, boolean single) {
            return single ? (float) number : number;
        }

        @Override
        public int cost() {
            return 0;
        }
    }

    record Field(boolean ofB, int index) implements Term {
        @Override
        public double evaluate(double[] a, double[] b, boolean single) {
            return (ofB ? b : a)[index];
        }

        @Override
        public int cost() {
            return 0;
        }
    }

    record Call(Operator operator, Term left, Term right) implements Term {
        @Override
        public double evaluate(double[] a, double[] b, boolean single) {
            double result = operator.apply(left.evaluate(a, b, single), right.evaluate(a, b, single));
            return single ? (float) result : result;
        }

        @Override
        public int cost() {
            return operator.cost + left.cost() + right.cost();
        }
    }

    record Choice(Term condition, Term yes, Term no) implements Term {
        @Override
        public double evaluate(double[] a, double[] b, boolean single) {
            return (condition.evaluate(a, b, single) != 0 ? yes : no).evaluate(a, b, single);
        }

        @Override
        public int cost() {
            return 1 + condition.cost() + Math.max(yes.cost(), no.cost());
        }
    }

    /** Stands for no result. It may be the whole formula for finalize, or a branch of an "if" there. */
    record None() implements Term {
        @Override
        public double evaluate(double[] a, double[] b, boolean single) {
            return Double.NaN;
        }

        @Override
        public int cost() {
            return 0;
        }
    }
}

package swlab.engine.formula;

import java.util.List;

/**
 * What the search found for one law.
 *
 * @param operands the counterexample's runs of values, oldest first; empty if there is none
 * @param evidence a sentence with both sides of the broken equation; empty if there is none
 */
public record Finding(Law law, Verdict verdict, int tries, List<List<Double>> operands, String evidence) {
    public enum Verdict {
        NO_COUNTEREXAMPLE,
        /** The two sides differ in floats, but agree when they are computed with more digits. */
        ROUNDING,
        /** They differ only after a number on the way grew too large or too small for a float. */
        OVERFLOW,
        BROKEN
    }

    public List<Double> values() {
        return operands.stream().flatMap(List::stream).toList();
    }
}

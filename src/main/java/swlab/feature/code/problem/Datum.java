package swlab.feature.code.problem;

import swlab.engine.value.Digits;

/** What a variable, a field, a place in a collection or a result holds. */
public sealed interface Datum {
    String text();

    record Whole(long value) implements Datum {
        @Override
        public String text() {
            return Long.toString(value);
        }
    }

    record Real(double value) implements Datum {
        @Override
        public String text() {
            return Digits.of(value);
        }
    }

    /** Anything else without parts, as its language writes it: {@code true}, {@code None}, {@code "abc"}. */
    record Word(String text) implements Datum {
        public boolean isNull() {
            return text.equals("null") || text.equals("None");
        }
    }

    /** Points to an object of a recording. An object keeps its id for the whole run. */
    record Ref(int id) implements Datum {
        @Override
        public String text() {
            return "#" + id;
        }
    }

    default boolean isNumber() {
        return this instanceof Whole || this instanceof Real;
    }

    /** NaN for what is not a number. */
    default double number() {
        if (this instanceof Whole whole) {
            return (double) whole.value();
        }
        return this instanceof Real real ? real.value() : Double.NaN;
    }

    /** Numbers agree by value, so 3 is 3.0, and NaN is NaN. */
    default boolean agreesWith(Datum other) {
        return (isNumber() && other.isNumber())
                ? number() == other.number() || (Double.isNaN(number()) && Double.isNaN(other.number()))
                : equals(other);
    }
}

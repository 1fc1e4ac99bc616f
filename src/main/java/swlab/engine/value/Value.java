package swlab.engine.value;

import java.math.BigInteger;
import java.util.Arrays;

/** A pushed value or a result. Equality is by bits: NaN equals NaN, and 0 is not -0. */
public sealed interface Value {
    /** The full text; for floats, the shortest digits that read back as the same number. */
    String text();

    /** The nearest double; NaN for a word. */
    double asDouble();

    /** A 64-bit float. */
    record Real(double number) implements Value {
        @Override
        public String text() {
            return Digits.of(number);
        }

        @Override
        public double asDouble() {
            return number;
        }
    }

    /** A 32-bit float. */
    record Single(float number) implements Value {
        @Override
        public String text() {
            return Digits.of(number);
        }

        @Override
        public double asDouble() {
            return number;
        }
    }

    /** An exact integer of any size. */
    record Whole(BigInteger number) implements Value {
        public Whole(long number) {
            this(BigInteger.valueOf(number));
        }

        @Override
        public String text() {
            return number.toString();
        }

        @Override
        public double asDouble() {
            return number.doubleValue();
        }
    }

    record Word(String text) implements Value {
        @Override
        public double asDouble() {
            return Double.NaN;
        }
    }

    /** Orders values of one type: -0 is below 0, NaN is above every number, and words go by their code points. */
    static int compare(Value a, Value b) {
        if (a instanceof Word && b instanceof Word) {
            return Arrays.compare(
                    a.text().codePoints().toArray(), b.text().codePoints().toArray());
        }
        return a instanceof Whole x && b instanceof Whole y
                ? x.number().compareTo(y.number())
                : Double.compare(a.asDouble(), b.asDouble());
    }
}

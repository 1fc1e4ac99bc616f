package swlab.engine.aggregation;

import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** Float arithmetic done in doubles: one operation rounded to double and then to float is the float operation. */
final class Rounding {
    private Rounding() {}

    static double to(NumberType numbers, double number) {
        return numbers == NumberType.FLOAT ? (float) number : number;
    }

    /** A number that need not be whole; with integers it is given as a double. */
    static Value real(NumberType numbers, double number) {
        return numbers == NumberType.INTEGER ? new Value.Real(number) : numbers.of(number);
    }
}

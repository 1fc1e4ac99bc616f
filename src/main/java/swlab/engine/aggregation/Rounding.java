package swlab.engine.aggregation;

import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** Does 32-bit arithmetic in doubles. One operation on doubles, rounded to a float, gives what floats would give. */
final class Rounding {
    private Rounding() {}

    static double to(NumberType numbers, double number) {
        return numbers == NumberType.FLOAT ? (float) number : number;
    }

    /** Wraps a result that need not be whole. In a scenario of integers it becomes a double. */
    static Value real(NumberType numbers, double number) {
        return numbers == NumberType.INTEGER ? new Value.Real(number) : numbers.of(number);
    }
}

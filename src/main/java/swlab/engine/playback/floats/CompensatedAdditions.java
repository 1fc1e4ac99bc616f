package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import swlab.engine.lane.State;
import swlab.engine.lane.Step;
import swlab.engine.lane.compensated.Compensated;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The additions of the Kahan and Neumaier lanes, which do their own arithmetic and so report no combines. */
final class CompensatedAdditions {
    private CompensatedAdditions() {}

    /** Those of the steps taken so far, from the state in which the operation began. */
    static List<Addition> of(Step<?> step) {
        List<Addition> found = new ArrayList<>();
        if (step.events().isEmpty()) {
            return found;
        }
        State<?> before = step.before();
        NumberType numbers = Compensated.numbersOf(step.aggregation());
        Value x = step.element().value();
        if (before.has("push_lost")) {
            if (step.passed(step.isPush() ? "PUSH_ADD" : "POP_ADD")) {
                Addition wanted = new Addition(
                        numbers.of(before.number(step.isPush() ? "push_lost" : "pop_lost")), x, step.isPop());
                found.add(wanted);
                found.add(new Addition(numbers.of(before.number("sum")), wanted.result(), false));
            }
        } else if (step.passed("ADD")) {
            Addition sum = new Addition(numbers.of(before.number("sum")), x, step.isPop());
            found.add(sum);
            if (step.passed("COLLECT") && Double.isFinite(sum.result().asDouble())) {
                Value error = numbers.of(sum.exact()
                        .subtract(new BigDecimal(sum.result().asDouble()))
                        .doubleValue());
                Addition lost = new Addition(numbers.of(before.number("lost")), error, false);
                found.add(lost);
                if (step.done()) {
                    found.add(new Addition(sum.result(), lost.result(), false));
                }
            }
        }
        return found;
    }
}

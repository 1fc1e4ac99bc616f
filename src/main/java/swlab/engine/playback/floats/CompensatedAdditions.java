package swlab.engine.playback.floats;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import swlab.engine.lane.Moment;
import swlab.engine.lane.compensated.Compensated;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.RunningKahan;
import swlab.window.RunningNeumaier;

/** The additions of the Kahan and Neumaier lanes, which do their own arithmetic and so report no combines. */
final class CompensatedAdditions {
    private CompensatedAdditions() {}

    /** Those of the steps taken so far, from the state in which the operation began. */
    static List<Addition> of(Moment<?, ?> moment, Compensated<?> before) {
        List<Addition> found = new ArrayList<>();
        if (moment.events().isEmpty()) {
            return found;
        }
        NumberType numbers = before.numbers();
        Value x = moment.element().value();
        if (before.sum() instanceof RunningKahan kahan) {
            if (moment.passed(moment.isPush() ? RunningKahan.Step.PUSH_ADD : RunningKahan.Step.POP_ADD)) {
                Addition wanted = new Addition(
                        numbers.of(moment.isPush() ? kahan.pushLost() : kahan.popLost()), x, moment.isPop());
                found.add(wanted);
                found.add(new Addition(numbers.of(kahan.sum()), wanted.result(), false));
            }
        } else if (before.sum() instanceof RunningNeumaier neumaier && moment.passed(RunningNeumaier.Step.ADD)) {
            Addition sum = new Addition(numbers.of(neumaier.sum()), x, moment.isPop());
            found.add(sum);
            if (moment.passed(RunningNeumaier.Step.COLLECT)
                    && Double.isFinite(sum.result().asDouble())) {
                Value error = numbers.of(sum.exact()
                        .subtract(new BigDecimal(sum.result().asDouble()))
                        .doubleValue());
                Addition lost = new Addition(numbers.of(neumaier.lost()), error, false);
                found.add(lost);
                if (moment.done()) {
                    found.add(new Addition(sum.result(), lost.result(), false));
                }
            }
        }
        return found;
    }
}

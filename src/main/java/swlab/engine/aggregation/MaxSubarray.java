package swlab.engine.aggregation;

import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.MaxSubarrayReference;
import swlab.engine.exact.Reference;
import swlab.engine.exact.SubarraySums;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The largest sum of one or more neighbouring values. It is NaN when the sum of the whole window is. */
final class MaxSubarray extends LabAggregation<SubarraySums<Value>> {
    private static final BinaryOperator<Value> MAX = BinaryOperator.maxBy(Value::compare);

    /**
     * The aggregate of no values. An Optional would cost too much memory, since a large run keeps a million aggregates.
     */
    private static final SubarraySums<Value> NONE = SubarraySums.of(new Value.Word(""));

    private final NumberType numbers;
    private final BinaryOperator<Value> plus;

    MaxSubarray(NumberType numbers) {
        super("max-subarray");
        this.numbers = numbers;
        this.plus = numbers::add;
    }

    @Override
    public SubarraySums<Value> empty() {
        return NONE;
    }

    @Override
    public SubarraySums<Value> unit(Element element) {
        return SubarraySums.of(element.value());
    }

    @Override
    public SubarraySums<Value> combine(SubarraySums<Value> older, SubarraySums<Value> newer) {
        return isNone(older) ? newer : isNone(newer) ? older : older.then(newer, plus, MAX);
    }

    @Override
    public @Nullable Value finalize(SubarraySums<Value> runs) {
        return isNone(runs) ? null : Double.isNaN(runs.total().asDouble()) ? runs.total() : runs.best();
    }

    @Override
    public String show(SubarraySums<Value> runs) {
        return isNone(runs) ? TEXT.get("none") : tuple(runs.total(), runs.prefix(), runs.suffix(), runs.best());
    }

    @Override
    public @Nullable Object json(SubarraySums<Value> runs) {
        return isNone(runs)
                ? null
                : new NamedFields(
                        Map.of(
                                "total",
                                runs.total(),
                                "prefix",
                                runs.prefix(),
                                "suffix",
                                runs.suffix(),
                                "best",
                                runs.best()),
                        () -> show(runs));
    }

    @Override
    public String operator() {
        return COMBINE_SIGN;
    }

    @Override
    public @Nullable Reference reference() {
        return numbers == NumberType.INTEGER ? null : new MaxSubarrayReference(numbers);
    }

    @Override
    public int weight(int windowSize) {
        return 4;
    }

    private static boolean isNone(SubarraySums<Value> runs) {
        return runs.total() instanceof Value.Word;
    }
}

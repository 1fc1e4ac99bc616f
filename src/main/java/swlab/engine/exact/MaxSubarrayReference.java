package swlab.engine.exact;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregations;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;
import swlab.window.TwoStackLite;
import swlab.window.Window;

/** Finds the largest sum of neighbouring floats, without rounding. */
public final class MaxSubarrayReference implements Reference {

    /** Stands in for a value that is not finite: so low that no best run includes it. */
    private static final Dyadic WALL = new Dyadic(BigInteger.ONE.negate(), 1_100);

    private static final BinaryOperator<Dyadic> MAX = BinaryOperator.maxBy(Comparator.naturalOrder());

    private final Window<Optional<SubarraySums<Dyadic>>, Optional<SubarraySums<Dyadic>>> window =
            new TwoStackLite<>(Aggregations.of(Optional.empty(), MaxSubarrayReference::join));
    private final ExactSum notFinite = new ExactSum();
    private final NumberType numbers;

    public MaxSubarrayReference(NumberType numbers) {
        this.numbers = numbers;
    }

    @Override
    public void add(Element newest) {
        count(newest, 1);
        window.push(Optional.of(SubarraySums.of(Double.isFinite(newest.number()) ? Dyadic.of(newest.value()) : WALL)));
    }

    @Override
    public void remove(Element oldest) {
        count(oldest, -1);
        window.pop();
    }

    @Override
    public @Nullable Value result() {
        double special = notFinite.round(numbers).asDouble();
        return requireNonNull(window.eval())
                .map(all -> special <= 0 ? all.best().fraction().round(numbers) : numbers.of(special))
                .orElse(null);
    }

    private void count(Element element, int sign) {
        if (!Double.isFinite(element.number())) {
            notFinite.add(element.number(), sign);
        }
    }

    private static Optional<SubarraySums<Dyadic>> join(
            Optional<SubarraySums<Dyadic>> older, Optional<SubarraySums<Dyadic>> newer) {
        return older.isEmpty() || newer.isEmpty()
                ? older.or(() -> newer)
                : Optional.of(older.get().then(newer.get(), Dyadic::plus, MAX));
    }
}

package swlab.engine.exact;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/**
 * The best run of floats, from sums that never round. It works like two stacks that flip one block at a time, so no
 * removal has to wait for the whole window.
 */
public final class MaxSubarrayReference implements Reference {
    private static final int BLOCK = 1024;

    /** Stands in for a value that is not finite: so low that no best run includes it. */
    private static final Dyadic WALL = new Dyadic(BigInteger.ONE.negate(), 1_100);

    private static final BinaryOperator<Dyadic> MAX = BinaryOperator.maxBy(Comparator.naturalOrder());

    private record Block(List<Value> values, Runs<Dyadic> runs) {}

    private final ArrayDeque<Runs<Dyadic>> suffixes = new ArrayDeque<>();
    private final ArrayDeque<Block> middle = new ArrayDeque<>();
    private final ExactSum notFinite = new ExactSum();
    private final NumberType numbers;
    private List<Value> newer = new ArrayList<>();
    private @Nullable Runs<Dyadic> middleRuns;
    private @Nullable Runs<Dyadic> newerRuns;
    /** How many of the newer values {@code newerRuns} covers; the rest join it together, when it is needed. */
    private int joined;

    public MaxSubarrayReference(NumberType numbers) {
        this.numbers = numbers;
    }

    @Override
    public void add(Element newest) {
        count(newest, 1);
        newer.add(newest.value());
        if (newer.size() == BLOCK) {
            Runs<Dyadic> runs = requireNonNull(newerRuns());
            middle.addLast(new Block(takeNewer(), runs));
            middleRuns = join(middleRuns, runs);
        }
    }

    @Override
    public void remove(Element oldest) {
        count(oldest, -1);
        if (suffixes.isEmpty()) {
            List<Value> block =
                    middle.isEmpty() ? takeNewer() : middle.removeFirst().values();
            for (int i = block.size() - 1; i >= 0; i--) {
                suffixes.addLast(requireNonNull(join(Runs.of(exactly(block.get(i))), suffixes.peekLast())));
            }
            middleRuns = null;
            middle.forEach(each -> middleRuns = join(middleRuns, each.runs()));
        }
        suffixes.removeLast();
    }

    @Override
    public @Nullable Value result() {
        return best(
                join(join(suffixes.peekLast(), middleRuns), newerRuns()),
                notFinite.round(numbers).asDouble());
    }

    @Override
    public Stretches stretches(List<Element> stream) {
        record Summary(Runs<Dyadic> runs, double notFinite) {}
        Blocks<Summary> blocks = new Blocks<>(
                stream,
                block -> new Summary(
                        scan(block.stream().map(Element::value).toList()),
                        block.stream()
                                .mapToDouble(Element::number)
                                .filter(number -> !Double.isFinite(number))
                                .reduce(0, Double::sum)));
        return (from, to) -> {
            Runs<Dyadic> all = null;
            double special = 0;
            for (Summary part : blocks.covering(from, to)) {
                all = join(all, part.runs());
                special += part.notFinite();
            }
            return best(all, special);
        };
    }

    /** The second argument is the sum of the values that are not finite. */
    private @Nullable Value best(@Nullable Runs<Dyadic> all, double special) {
        return all == null ? null : special <= 0 ? all.best().fraction().round(numbers) : numbers.of(special);
    }

    private @Nullable Runs<Dyadic> newerRuns() {
        if (joined < newer.size()) {
            newerRuns = join(newerRuns, scan(newer.subList(joined, newer.size())));
            joined = newer.size();
        }
        return newerRuns;
    }

    private List<Value> takeNewer() {
        List<Value> taken = newer;
        newer = new ArrayList<>();
        newerRuns = null;
        joined = 0;
        return taken;
    }

    private static Dyadic exactly(Value value) {
        return Double.isFinite(value.asDouble()) ? Dyadic.of(value) : WALL;
    }

    private void count(Element element, int sign) {
        if (!Double.isFinite(element.number())) {
            notFinite.add(element.number(), sign);
        }
    }

    /** Kadane's scan at one exponent, which is several times faster than joining value by value. */
    private static Runs<Dyadic> scan(List<Value> block) {
        List<Dyadic> values = block.stream().map(MaxSubarrayReference::exactly).toList();
        int exponent = values.stream().mapToInt(Dyadic::exponent).min().orElseThrow();
        BigInteger total = values.get(0).at(exponent);
        BigInteger prefix = total;
        BigInteger suffix = total;
        BigInteger best = total;
        for (Dyadic value : values.subList(1, values.size())) {
            BigInteger next = value.at(exponent);
            total = total.add(next);
            prefix = prefix.max(total);
            suffix = suffix.signum() > 0 ? suffix.add(next) : next;
            best = best.max(suffix);
        }
        return new Runs<>(
                new Dyadic(total, exponent),
                new Dyadic(prefix, exponent),
                new Dyadic(suffix, exponent),
                new Dyadic(best, exponent));
    }

    private static @Nullable Runs<Dyadic> join(@Nullable Runs<Dyadic> older, @Nullable Runs<Dyadic> newer) {
        return older == null ? newer : newer == null ? older : older.then(newer, Dyadic::plus, MAX);
    }
}

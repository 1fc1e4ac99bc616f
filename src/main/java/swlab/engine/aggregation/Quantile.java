package swlab.engine.aggregation;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import swlab.engine.exact.QuantileReference;
import swlab.engine.exact.Rank;
import swlab.engine.exact.Reference;
import swlab.engine.text.BadInput;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** The exact median or quantile. No summary will do, so the aggregate is all its values, sorted. */
final class Quantile extends LabAggregation<List<Value>> {
    static final Rank USUAL = new Rank(900_000_000);
    private static final int MOST_SHOWN = 8;

    private final Rank rank;
    private final NumberType numbers;

    private Quantile(String id, Rank rank, NumberType numbers) {
        super(id, Trait.COMMUTATIVE);
        this.rank = rank;
        this.numbers = numbers;
    }

    public static Quantile median(NumberType numbers) {
        return new Quantile("median", Rank.MEDIAN, numbers);
    }

    public static Quantile at(Rank rank, NumberType numbers) {
        return new Quantile("quantile " + rank.text(), rank, numbers);
    }

    static Rank parseRank(String typed) {
        if (!typed.matches("0|1(\\.0*)?|0?\\.\\d{1," + Rank.DECIMALS + "}")) {
            throw new BadInput(TEXT.get("quantile.bad", BadInput.quote(typed), Rank.DECIMALS));
        }
        return new Rank(new BigDecimal(typed).movePointRight(Rank.DECIMALS).longValueExact());
    }

    @Override
    LabAggregation<?> with(String parameter) {
        return id().equals(name()) ? super.with(parameter) : at(parseRank(parameter), numbers);
    }

    @Override
    public List<Value> empty() {
        return List.of();
    }

    @Override
    public List<Value> unit(Element element) {
        return List.of(element.value());
    }

    @Override
    public List<Value> combine(List<Value> older, List<Value> newer) {
        if (older.isEmpty() || newer.isEmpty()) {
            return older.isEmpty() ? newer : older;
        }
        Value[] merged = new Value[older.size() + newer.size()];
        int i = 0;
        int j = 0;
        while (i + j < merged.length) {
            int next = i + j;
            boolean fromOlder =
                    j == newer.size() || (i < older.size() && Value.compare(older.get(i), newer.get(j)) <= 0);
            merged[next] = fromOlder ? older.get(i++) : newer.get(j++);
        }
        return Collections.unmodifiableList(Arrays.asList(merged));
    }

    @Override
    public @Nullable Value finalize(List<Value> sorted) {
        if (sorted.isEmpty()) {
            return null;
        }
        int last = sorted.size() - 1;
        if (Double.isNaN(sorted.get(last).asDouble())) {
            return sorted.get(last);
        }
        int below = rank.below(sorted.size());
        return rank.between(sorted.get(below), sorted.get(Math.min(below + 1, last)), sorted.size(), numbers);
    }

    @Override
    public String show(List<Value> sorted) {
        if (sorted.size() > MOST_SHOWN) {
            return TEXT.get(
                    "quantile.many",
                    sorted.get(0).text(),
                    sorted.get(sorted.size() - 1).text(),
                    sorted.size());
        }
        return sorted.stream().map(Value::text).collect(Collectors.joining(" ", "[", "]"));
    }

    @Override
    public Object json(List<Value> sorted) {
        return sorted;
    }

    @Override
    public String operator() {
        return COMBINE_SIGN;
    }

    @Override
    public Reference reference() {
        return new QuantileReference(rank, numbers);
    }

    @Override
    public int windowLimit() {
        return 1_000;
    }

    @Override
    public int weight(int windowSize) {
        return 4 + windowSize / 2;
    }
}

package swlab.engine.aggregation;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.engine.value.NumberType;

/** Every built-in aggregation, in menu order. Adding one takes its class and a line here. */
public final class AggregationCatalogue {
    private static final Messages TEXT = Messages.of(AggregationCatalogue.class);

    private AggregationCatalogue() {}

    public static List<LabAggregation<?>> all(NumberType numbers) {
        List<LabAggregation<?>> all = new ArrayList<>();
        all.add(new Sum(numbers));
        all.add(new Mean(numbers));
        all.add(Extreme.min());
        all.add(Extreme.max());
        all.add(new Count());
        all.add(new Concat());
        all.add(new KahanSum(numbers));
        all.add(Spread.variance(numbers));
        all.add(Spread.stddev(numbers));
        all.add(new Product(numbers));
        all.add(new Gcd());
        all.add(new BitwiseOr());
        all.add(new Argmax());
        all.add(FirstOrLast.first());
        all.add(FirstOrLast.last());
        all.add(Quantile.median(numbers));
        all.add(Quantile.at(Quantile.USUAL, numbers));
        all.add(new ApproxQuantile(Quantile.USUAL, numbers));
        all.add(new Distinct());
        all.add(new MaxSubarray(numbers));
        return all;
    }

    /** The aggregation that a scenario's {@code aggregation} line names, such as {@code sum} or {@code quantile 0.9}. */
    public static LabAggregation<?> find(String id, NumberType numbers) {
        String[] words = id.strip().split("[\\s:=]+", 2);
        List<LabAggregation<?>> all = all(numbers);
        LabAggregation<?> named = all.stream()
                .filter(aggregation -> aggregation.name().equalsIgnoreCase(words[0]))
                .findFirst()
                .orElseThrow(() -> new BadInput(TEXT.get("unknown", BadInput.quote(id), advice(id, all))));
        return words.length == 1 ? named : named.with(words[1]);
    }

    /** Other tools call the mean avg, and a quantile p99. */
    private static String advice(String id, List<LabAggregation<?>> all) {
        if (id.matches("(?i)avg|average")) {
            return Spelling.suggest("mean");
        }
        if (id.matches("(?i)p[1-9]\\d(\\.\\d+)?")) {
            return Spelling.suggest("quantile:0." + id.substring(1).replace(".", ""));
        }
        return Spelling.advice(id, all.stream().map(LabAggregation::name).toList());
    }
}

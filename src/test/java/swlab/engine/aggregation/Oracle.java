package swlab.engine.aggregation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import swlab.engine.value.Element;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** True results by definition, in BigDecimal. It shares no code with the references. */
final class Oracle {
    private static final MathContext WIDE = new MathContext(1_500);

    private final NumberType numbers;
    private final List<Value> values;
    private final List<Double> doubles;

    Oracle(NumberType numbers, List<Element> window) {
        this.numbers = numbers;
        this.values = window.stream().map(Element::value).toList();
        this.doubles = window.stream().map(Element::number).toList();
    }

    @Nullable
    Value result(String id) {
        return switch (id) {
            case "sum", "sum-kahan" -> sum(values);
            case "mean" -> values.isEmpty() ? null : finite(values) ? round(mean()) : sum(values);
            case "variance", "stddev" -> spread(id.equals("stddev"));
            case "product" -> product();
            case "median" -> quantile(new BigDecimal("0.5"));
            case "quantile 0.9", "approx-quantile 0.9" -> quantile(new BigDecimal("0.9"));
            case "distinct" ->
                new Value.Whole(values.stream()
                        .map(v -> v.text().replaceAll("^-0$", "0"))
                        .distinct()
                        .count());
            case "max-subarray" -> maxSubarray();
            default -> throw new AssertionError(id + " has a reference, so it needs a case here");
        };
    }

    private Value sum(List<Value> terms) {
        return finite(terms)
                ? wholeIfPossible(total(terms))
                : numbers.of(terms.stream()
                        .mapToDouble(Value::asDouble)
                        .filter(x -> !Double.isFinite(x))
                        .reduce(0, Double::sum));
    }

    private BigDecimal mean() {
        return total(values).divide(BigDecimal.valueOf(values.size()), WIDE);
    }

    private @Nullable Value spread(boolean root) {
        if (values.size() < 2 || !finite(values)) {
            return values.size() < 2 ? null : numbers.of(Double.NaN);
        }
        BigDecimal n = BigDecimal.valueOf(values.size());
        BigDecimal total = total(values);
        BigDecimal variance = values.stream()
                .map(value -> exact(value).multiply(n).subtract(total).pow(2))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(n.pow(2).multiply(n.subtract(BigDecimal.ONE)), WIDE);
        return round(root ? variance.round(new MathContext(240)).sqrt(new MathContext(120)) : variance);
    }

    private Value product() {
        double signs = doubles.stream()
                .map(x -> Double.isFinite(x) ? Math.signum(x) : x)
                .reduce(1.0, (a, b) -> a * b);
        return Math.abs(signs) == 1
                ? round(values.stream().map(Oracle::exact).reduce(BigDecimal.ONE, BigDecimal::multiply))
                : numbers.of(signs);
    }

    private @Nullable Value quantile(BigDecimal fraction) {
        if (values.isEmpty() || doubles.contains(Double.NaN)) {
            return values.isEmpty() ? null : numbers.of(Double.NaN);
        }
        List<Value> sorted = values.stream().sorted(Value::compare).toList();
        BigDecimal position = fraction.multiply(BigDecimal.valueOf(sorted.size() - 1L));
        BigDecimal part = position.remainder(BigDecimal.ONE);
        if (part.signum() == 0) {
            return sorted.get(position.intValue());
        }
        List<Value> pair = sorted.subList(position.intValue(), position.intValue() + 2);
        return finite(pair)
                ? wholeIfPossible(exact(pair.get(0))
                        .add(exact(pair.get(1)).subtract(exact(pair.get(0))).multiply(part)))
                : sum(pair);
    }

    private @Nullable Value maxSubarray() {
        List<Value> sums = new ArrayList<>();
        for (int from = 0; from < values.size(); from++) {
            for (int to = from + 1; to <= values.size(); to++) {
                sums.add(sum(values.subList(from, to)));
            }
        }
        return sums.stream().reduce(BinaryOperator.maxBy(Value::compare)).orElse(null);
    }

    private Value wholeIfPossible(BigDecimal number) {
        return numbers == NumberType.INTEGER && number.stripTrailingZeros().scale() <= 0
                ? new Value.Whole(number.toBigInteger())
                : round(number);
    }

    private Value round(BigDecimal number) {
        return numbers == NumberType.FLOAT
                ? new Value.Single(Float.parseFloat(number.toString()))
                : new Value.Real(Double.parseDouble(number.toString()));
    }

    private static boolean finite(List<Value> terms) {
        return terms.stream().allMatch(value -> Double.isFinite(value.asDouble()));
    }

    private static BigDecimal total(List<Value> terms) {
        return terms.stream().map(Oracle::exact).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static BigDecimal exact(Value value) {
        return value instanceof Value.Whole whole ? new BigDecimal(whole.number()) : new BigDecimal(value.asDouble());
    }
}

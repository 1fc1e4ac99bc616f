package swlab.engine.formula;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import swlab.engine.text.Messages;

/** Formulas to start from. Two are broken on purpose. */
public enum Template {
    SUM("""
            empty 0
            unit x
            combine a + b"""),
    MEAN("""
            empty sum = 0, count = 0
            unit sum = x, count = 1
            combine sum = a.sum + b.sum, count = a.count + b.count
            finalize if(count == 0, none, sum / count)
            inverse sum = a.sum - b.sum, count = a.count - b.count
            claims commutative"""),
    AVERAGE_OF_TWO("""
            empty 0
            unit x
            combine (a + b) / 2
            claims commutative"""),
    MAX("""
            empty -Infinity
            unit x
            combine max(a, b)
            claims commutative selective"""),
    RANGE("""
            empty low = Infinity, high = -Infinity
            unit low = x, high = x
            combine low = min(a.low, b.low), high = max(a.high, b.high)
            finalize if(low > high, none, high - low)
            claims commutative"""),
    DECAYING_MEAN("""
            empty sum = 0, weight = 0, fade = 1
            unit sum = x, weight = 1, fade = 0.5
            combine sum = a.sum * b.fade + b.sum, weight = a.weight * b.fade + b.weight, fade = a.fade * b.fade
            finalize if(weight == 0, none, sum / weight)"""),
    GEOMETRIC_MEAN("""
            empty logs = 0, count = 0
            unit logs = log(x), count = 1
            combine logs = a.logs + b.logs, count = a.count + b.count
            finalize if(count == 0, none, exp(logs / count))
            claims commutative"""),
    PRODUCT_WITH_DIVISION("""
            empty 1
            unit x
            combine a * b
            inverse a / b
            claims commutative""");

    private final String text;

    Template(String text) {
        this.text = text;
    }

    public String title() {
        return Messages.of(Template.class).get("template." + name().toLowerCase(Locale.ROOT));
    }

    public List<String> formulas() {
        // Users start from the sum and rewrite it, so it has no name that would then be wrong.
        Stream<String> name = this == SUM ? Stream.of() : Stream.of(Part.NAME.id() + " " + title());
        return Stream.concat(name, text.lines()).toList();
    }
}

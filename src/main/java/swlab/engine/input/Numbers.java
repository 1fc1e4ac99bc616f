package swlab.engine.input;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** Reads one typed number: a decimal point, an optional exponent, NaN or Infinity. */
public final class Numbers {
    private static final Messages TEXT = Messages.of(Numbers.class);
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,6})?");
    private static final int MOST_DIGITS = 400;

    private Numbers() {}

    /** Replaces the dashes that word processors make of a minus. */
    public static String plainMinus(String text) {
        return text.replace('−', '-').replace('–', '-').replace('—', '-');
    }

    /** The number, or null if the text is none. Throws {@link BadInput} for a number that the type cannot hold. */
    public static @Nullable Value parse(String typed, NumberType type) {
        String text = plainMinus(typed.strip());
        if (text.length() > MOST_DIGITS || !DECIMAL.matcher(text).matches()) {
            return special(text, type);
        }
        if (type == NumberType.INTEGER) {
            BigDecimal decimal = new BigDecimal(text).stripTrailingZeros();
            if (decimal.scale() > 0 || decimal.precision() - decimal.scale() > MOST_DIGITS) {
                throw new BadInput(TEXT.get("notWhole", BadInput.quote(typed), MOST_DIGITS));
            }
            return new Value.Whole(decimal.toBigIntegerExact());
        }
        Value value = type == NumberType.FLOAT
                ? new Value.Single(NumberInput.parseFloat(text, true))
                : new Value.Real(NumberInput.parseDouble(text, true));
        if (Double.isInfinite(value.asDouble())) {
            throw new BadInput(TEXT.get("tooLarge", BadInput.quote(typed), type.id()));
        }
        return value;
    }

    /** As {@link #parse}, but anything else is bad input. */
    public static Value require(String typed, NumberType type) {
        Value value = parse(typed, type);
        if (value == null) {
            throw new BadInput(TEXT.get("notNumber", BadInput.quote(typed)));
        }
        return value;
    }

    /** A count from 1 to a limit, written as 1000, 1,000, 1_000 or 1e3. */
    public static int count(String typed, int limit) {
        String text = typed.strip();
        if (text.matches("\\d{1,3}([,_'\\h]\\d{3})+")) {
            text = text.replaceAll("\\D", "");
        }
        double count = text.matches("\\d{1,18}([eE]\\d{1,2})?") ? Double.parseDouble(text) : 0;
        if (count < 1 || count > limit) {
            throw new BadInput(TEXT.get("notCount", BadInput.quote(typed), Messages.count(limit)));
        }
        return (int) count;
    }

    private static @Nullable Value special(String text, NumberType type) {
        Double number = switch (text.toLowerCase(Locale.ROOT)) {
            case "nan" -> Double.NaN;
            case "infinity", "+infinity", "inf", "+inf", "∞", "+∞" -> Double.POSITIVE_INFINITY;
            case "-infinity", "-inf", "-∞" -> Double.NEGATIVE_INFINITY;
            default -> null;
        };
        if (number != null && type == NumberType.INTEGER) {
            throw new BadInput(TEXT.get("notWhole", BadInput.quote(text), MOST_DIGITS));
        }
        return number == null ? null : type.of(number);
    }
}

package swlab.engine.input;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Lengths of time such as {@code 500ms 30s 5m 1h 7d}, held as nanoseconds. */
public final class Durations {
    public static final long SECOND = 1_000_000_000L;

    private static final Messages TEXT = Messages.of(Durations.class);
    private static final Pattern FORM = Pattern.compile("(\\d{1,18}(?:\\.\\d{1,9})?)\\s*([a-z]*)");

    private enum Unit {
        DAY(86_400 * Durations.SECOND, "d day days"),
        HOUR(3_600 * Durations.SECOND, "h hr hour hours"),
        MINUTE(60 * Durations.SECOND, "m min mins minute minutes"),
        SECOND(Durations.SECOND, "s sec secs second seconds"),
        MILLISECOND(1_000_000, "ms"),
        MICROSECOND(1_000, "us"),
        NANOSECOND(1, "ns");

        private final long nanos;
        private final String names;

        Unit(long nanos, String names) {
            this.nanos = nanos;
            this.names = names;
        }

        List<String> names() {
            return List.of(names.split(" "));
        }
    }

    private Durations() {}

    /** A plain number is in seconds. */
    public static long parse(String typed) {
        Matcher form = FORM.matcher(typed.strip().toLowerCase(Locale.ROOT));
        if (form.matches()) {
            String name = form.group(2).isEmpty() ? "s" : form.group(2);
            for (Unit unit : Unit.values()) {
                if (unit.names().contains(name)) {
                    BigInteger nanos = new BigDecimal(form.group(1))
                            .multiply(BigDecimal.valueOf(unit.nanos))
                            .toBigInteger();
                    if (nanos.bitLength() > 62) {
                        throw new BadInput(TEXT.get("tooLong", BadInput.quote(typed)));
                    }
                    return nanos.longValueExact();
                }
            }
        }
        throw new BadInput(TEXT.get("notDuration", BadInput.quote(typed)));
    }

    /** Writes a duration in the largest unit that divides it. */
    public static String write(long nanos) {
        Unit unit = Stream.of(Unit.values())
                .filter(candidate -> nanos % candidate.nanos == 0)
                .findFirst()
                .orElseThrow();
        return nanos == 0 ? "0s" : nanos / unit.nanos + unit.names().get(0);
    }
}

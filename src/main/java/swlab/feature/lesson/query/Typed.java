package swlab.feature.lesson.query;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Numbers;
import swlab.engine.text.BadInput;
import swlab.engine.value.NumberType;
import swlab.engine.value.Value;

/** Compares what a person wrote with what the engine found, whatever the spelling. */
public final class Typed {
    private static final Set<String> NOTHING = Set.of("", "nothing", "none", "empty", "nichts", "leer", "keine", "-");
    private static final Pattern SEPARATOR = Pattern.compile("(?:[\\s\\h,;()\\[\\]{}\"'“”„→]|->)+");
    private static final Set<String> AND = Set.of("and", "und");
    private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}([,.'\\h])\\d{3}(\\1\\d{3})*");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");
    private static final Pattern PLUS = Pattern.compile("(?<=[^eE])\\+");

    private static final Pattern OPERATOR = Pattern.compile("\\h*([+=/])\\h*");

    /** A learner's rounding counts from so many digits. */
    private static final int LEAST_DIGITS = 3;

    private Typed() {}

    /** As {@link #matches}, for what an author states to readers: a point is a decimal point, and letters keep their case. */
    public static boolean states(String stated, List<String> expected) {
        String text = tidy(stated);
        if (expected.size() == 1
                && number(expected.get(0)) != null
                && THOUSANDS.matcher(text).matches()) {
            return same(text.replaceAll("[^-\\d.]", ""), expected.get(0));
        }
        return matches(stated, expected)
                && split(String.join(" ", expected)).stream()
                        .filter(item -> number(item) == null && !NOTHING.contains(item))
                        .allMatch(item -> text.replaceAll("[\\s\\h·+]", "").contains(item.replaceAll("[·+]", "")));
    }

    /** Whether a long decimal was rightly rounded to three digits or more. */
    public static boolean rounds(String typed, List<String> expected) {
        Double target = expected.size() == 1 ? number(expected.get(0)) : null;
        if (target == null || !expected.get(0).matches(".*\\.\\d{5,}.*")) {
            return false;
        }
        String text = tidy(typed).replaceFirst("^[≈~]\\h*", "").replace(',', '.');
        return isRounded(text, target)
                && new BigDecimal(text).stripTrailingZeros().precision() >= LEAST_DIGITS;
    }

    /** Numbers must be equal, or equal to the digits given after a {@code ≈}. A cell may be {@code 3+4} or {@code 3+4=7}. */
    public static boolean matches(String typed, List<String> expected) {
        String text = tidy(typed);
        if (expected.isEmpty()) {
            return NOTHING.contains(text.toLowerCase(Locale.ROOT))
                    || split(text).isEmpty();
        }
        // Words may be made of the very signs that are otherwise tidied away.
        if (typed.strip().equals(String.join(" ", expected))) {
            return true;
        }
        List<String> wanted = split(String.join(" ", expected));
        if (wanted.size() == 1 && readings(text).anyMatch(reading -> same(reading, wanted.get(0)))) {
            return true;
        }
        List<String> given = split(OPERATOR.matcher(text).replaceAll("$1")).stream()
                .filter(item -> !AND.contains(item) || wanted.contains(item))
                .toList();
        return given.size() == wanted.size()
                && IntStream.range(0, given.size()).allMatch(i -> same(given.get(i), wanted.get(i)));
    }

    /** False if words were typed where only numbers can be meant: that is a slip, not a wrong answer. */
    public static boolean isReadable(String typed, List<String> expected) {
        boolean numeric = split(String.join(" ", expected)).stream().allMatch(item -> number(item) != null);
        return !typed.isBlank()
                && (!numeric
                        || NOTHING.contains(tidy(typed).toLowerCase(Locale.ROOT))
                        || split(tidy(typed).replaceAll("(?<![eE])\\+|[=/≈~]", " ")).stream()
                                .allMatch(item -> number(item) != null || AND.contains(item)));
    }

    /** Without an equals sign in front, or the full stop of a sentence. */
    private static String tidy(String typed) {
        return Numbers.plainMinus(typed).strip().replaceFirst("^=\\h*", "").replaceFirst("(?<=[^.])\\.$", "");
    }

    /** One number may have a decimal comma or marked thousands, and one word may be spaced out. */
    private static Stream<String> readings(String text) {
        String tight = text.replaceAll("[\\s\\h·]", "");
        if (THOUSANDS.matcher(text).matches()) {
            return Stream.of(text.replaceAll("[^-\\d]", ""), text.replace(',', '.'));
        }
        if (number(tight) != null) {
            return Stream.of(text.replaceFirst("^- ", "-"));
        }
        return Stream.of(tight, text.replace(',', '.'));
    }

    private static boolean same(String given, String wanted) {
        // No number is written with a zero in front, so that is a concatenation.
        Double target = wanted.matches("0\\d.*") ? null : number(wanted);
        if (given.equals(wanted) || target == null) {
            return sameWord(given, wanted) || sameWord(given.replace("+", ""), wanted);
        }
        if (given.contains("=")) {
            return Stream.of(given.split("=", -1)).allMatch(side -> same(side, wanted));
        }
        if (given.startsWith("≈")) {
            return isRounded(given.substring(1).replace(",", ""), target);
        }
        String[] fraction = given.split("/", -1);
        if (fraction.length == 2) {
            Double above = number(fraction[0]);
            Double below = number(fraction[1]);
            return above != null && below != null && above / below == target;
        }
        double sum = 0;
        for (String term : PLUS.splitAsStream(given).toList()) {
            Double number = number(term);
            if (number == null) {
                return false;
            }
            sum += number;
        }
        // Long integers that differ may still round to one double.
        boolean tooLong = wanted.matches("-?\\d{16,}") && given.matches("-?\\d+");
        return !tooLong && (sum == target || (Double.isNaN(sum) && target.isNaN()));
    }

    /** Case matters only in a word that has both. */
    private static boolean sameWord(String given, String wanted) {
        boolean oneCase =
                wanted.equals(wanted.toLowerCase(Locale.ROOT)) || wanted.equals(wanted.toUpperCase(Locale.ROOT));
        return oneCase ? given.equalsIgnoreCase(wanted) : given.equals(wanted);
    }

    private static boolean isRounded(String given, double target) {
        Double number = number(given);
        if (number == null || !Double.isFinite(number) || !Double.isFinite(target)) {
            return false;
        }
        return DECIMAL.matcher(given).matches()
                && Math.abs(number - target) <= Math.pow(10, -new BigDecimal(given).scale()) / 2;
    }

    private static @Nullable Double number(String text) {
        try {
            Value value = Numbers.parse(text, NumberType.DOUBLE);
            return value == null ? null : value.asDouble();
        } catch (BadInput tooLarge) {
            return null;
        }
    }

    private static List<String> split(String text) {
        return SEPARATOR.splitAsStream(text).filter(item -> !item.isEmpty()).toList();
    }
}

package swlab.feature.csv;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * Finds the character between cells. It picks the one that leaves the least text that is neither a number nor a date.
 */
final class Separator {
    /** The separator of a file with one column. It is a character that no text contains. */
    static final char NONE = '\u001F';

    private static final Messages TEXT = Messages.of(Separator.class);

    /** In the order of {@link Setting#SEPARATOR}'s choices. */
    private static final String NAMED = ",;\t| " + NONE;

    private static final Pattern DECLARED = Pattern.compile("\"?sep=([^\"\\r\\n])\"?\\R", Pattern.CASE_INSENSITIVE);
    private static final int LINES = 150;

    private Separator() {}

    static char parse(String answer) {
        int named = Setting.SEPARATOR
                .choices()
                .indexOf(answer.toLowerCase(Locale.ROOT).replace("\\t", "tab"));
        if (named < 0 && (answer.length() != 1 || "\"\r\n#".contains(answer))) {
            throw CsvOptions.notChoice(Setting.SEPARATOR, answer);
        }
        return named < 0 ? answer.charAt(0) : NAMED.charAt(named);
    }

    static String name(char separator) {
        int named = NAMED.indexOf(separator);
        return named < 0
                ? String.valueOf(separator)
                : Setting.SEPARATOR.choices().get(named);
    }

    static char guess(String text, CsvOptions options) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return parse(declared.group(1));
        }
        List<CsvRecord> whole = RecordCursor.sample(text, NONE, LINES);
        char best = NONE;
        long leastText = Long.MAX_VALUE;
        for (char candidate : "\t;|, ".toCharArray()) {
            boolean tried = text.indexOf(candidate) >= 0 && (candidate != ' ' || best == NONE);
            List<CsvRecord> lines = tried ? RecordCursor.sample(text, candidate, LINES) : List.of();
            if (width(lines) > 1
                    && unread(lines) < leastText
                    && (candidate != ' ' || 2 * unread(lines) < unread(whole))) {
                best = candidate;
                leastText = unread(lines);
            }
        }
        return best == ',' && isOneColumn(text, whole, options) ? NONE : best;
    }

    /** The commonest number of cells in the lines that hold data, or in all lines if none does. */
    static int width(List<CsvRecord> lines) {
        List<CsvRecord> data = lines.stream().filter(CsvRecord::hasData).toList();
        return (data.isEmpty() ? lines : data)
                .stream()
                        .filter(line -> !line.isBlank())
                        .collect(Collectors.groupingBy(line -> line.cells().size(), Collectors.counting()))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                        .map(Map.Entry::getKey)
                        .orElse(0);
    }

    /** Lines such as {@code 1,5} are one column with a decimal comma unless a header names two. */
    private static boolean isOneColumn(String text, List<CsvRecord> whole, CsvOptions options) {
        List<CsvRecord> split = RecordCursor.sample(text, ',', LINES).stream()
                .filter(line -> !line.isBlank())
                .toList();
        List<CsvRecord> data = split.stream().dropWhile(line -> !line.hasData()).toList();
        List<String> numbers = whole.stream()
                .map(CsvRecord::firstText)
                .filter(cell -> CellKind.of(cell) == CellKind.NUMBER)
                .toList();
        if (data.isEmpty()
                || numbers.size() < data.stream().filter(CsvRecord::hasData).count()) {
            return false;
        }
        if (data.size() < split.size()) {
            return split.get(split.size() - data.size() - 1).cells().size() == 1;
        }
        if (data.stream().map(line -> line.cells().size()).distinct().count() > 1
                || "comma".equals(options.get(Setting.DECIMAL))) {
            return true;
        }
        if (options.has(Setting.VALUE) || options.has(Setting.TIME)) {
            return false;
        }
        throw new ReadingQuestion(
                Setting.SEPARATOR,
                data.get(0).number(),
                TEXT.get("ambiguousSeparator", BadInput.quote(numbers.get(0))),
                List.of("comma", "none"));
    }

    private static long unread(List<CsvRecord> lines) {
        return lines.stream()
                .flatMap(line -> line.cells().stream())
                .filter(cell -> CellKind.of(cell) == CellKind.TEXT)
                .mapToLong(String::length)
                .sum();
    }
}

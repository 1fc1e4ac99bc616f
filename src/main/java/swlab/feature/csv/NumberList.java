package swlab.feature.csv;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.Token;
import swlab.engine.input.ValueList;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;

/** A list of numbers as a program prints it: {@code [3, 3, 5]}, {@code array([nan, 4.])} or one to a line. */
public final class NumberList {
    /** A file that holds a list is read into memory at once, so its size is limited. That of a table is not. */
    static final int MOST_BYTES = 4 << 20;

    /** Matches an exercise as online judges print it. Groups 1 to 3 are the list, k, and the output if there is one. */
    public static final Pattern EXERCISE = Pattern.compile(
            "\\s*(?:input:?\\s*)?(?:\\w+\\s*=\\s*)?(\\[[^\\[\\]]*+])[\\s,;]*(?:\\w+\\s*=\\s*)?(\\d+)[\\s;]*"
                    + "(?:(?:\\w+\\s*[:=]?\\s*)?(\\[[^\\[\\]]*+])\\s*(?:(?:explanation|expected).*)?)?",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final Pattern K_FIRST = Pattern.compile("^\\s*\\w+\\s*=\\s*\\d+[\\s,;]+(?=\\w+\\s*=\\s*\\[)");
    private static final Messages TEXT = Messages.of(NumberList.class);
    private static final Pattern WRAPPER =
            Pattern.compile("^\\s*[\\p{L}_ ]+[:=]|(?:np\\.)?(?:array|float\\d\\d|int\\d\\d)(?=\\()");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-−+]?\\d+(,\\d+)?");
    private static final int LONGEST = 5_000_000;
    private static final int BYTES_PER_ITEM = 250;

    private final List<String> cells;

    private NumberList(List<String> cells) {
        this.cells = cells;
    }

    /** Throws {@link BadInput} at an item that is neither a number nor a missing mark. */
    public static NumberList parse(String typed) {
        String text = WRAPPER.matcher(TextFile.normalize(typed)).replaceAll("").strip();
        if (text.replaceAll("[\\[\\]\\s]", "").isEmpty()) {
            throw new BadInput(TEXT.get("emptyList"));
        }
        if (ValueList.count(text) > most()) {
            throw new BadInput(TEXT.get("longList", Messages.count(most())));
        }
        boolean column = text.contains("\n")
                && text.lines().allMatch(line -> !line.strip().matches(".*[\\s,;\\[\\]].*"));
        List<String> cells = new ArrayList<>();
        for (Token token :
                column ? text.lines().map(line -> Token.of(line.strip())).toList() : ValueList.split(text)) {
            if (cells.size() + token.count() > most()) {
                throw new BadInput(TEXT.get("longList", Messages.count(most())));
            }
            Token.Range range = token.range();
            for (long i = 0; i < token.count(); i++) {
                cells.add(range == null ? plain(token.text()) : Long.toString(range.get(i)));
            }
        }
        return new NumberList(cells);
    }

    /** Whether a file starts like a list in brackets. */
    static boolean opens(byte[] file) {
        String start = new String(file, 0, Math.min(file.length, 200), StandardCharsets.UTF_8);
        return WRAPPER.matcher(start).replaceAll("").matches("(?s)[\\s(\\uFEFF]*\\[\\s*-?[\\d.]+\\s*,.*");
    }

    /** The list as a CSV file of one column, or null if the text is anything else, such as a table. */
    static @Nullable String asColumn(String text) {
        Matcher exercise = EXERCISE.matcher(text.replace('\u00A0', ' '));
        String values =
                exercise.matches() ? exercise.group(1) : K_FIRST.matcher(text).replaceFirst("");
        String bare = WRAPPER.matcher(values).replaceAll("").strip();
        boolean bracketed = bare.matches("(?s)\\(?[\\[{][^\\[{]*[\\]}]\\)?");
        if (!bracketed && (bare.contains("\n") || bare.contains("\r"))) {
            return null;
        }
        String[] items = bare.split("[\\h;]+", -1);
        if (items.length > 2 && bare.contains(",") && Stream.of(items).allMatch(DECIMAL_COMMA.asMatchPredicate())) {
            // If every comma could separate thousands, the list is parsed unchanged, which refuses it as ambiguous.
            boolean doubtful = Stream.of(items).allMatch(item -> item.matches("\\D?(\\d+|[1-9]\\d{0,2},\\d{3})"));
            return String.join("\n", parse(doubtful ? bare : bare.replace(',', '.')).cells);
        }
        try {
            List<String> cells = parse(bare).cells;
            return bracketed || cells.size() > 2
                    ? cells.stream().map(cell -> cell.isEmpty() ? "\"\"" : cell).collect(Collectors.joining("\n"))
                    : null;
        } catch (BadInput notList) {
            if (bracketed) {
                throw notList;
            }
            return null;
        }
    }

    public double[] values() {
        return cells.stream()
                .mapToDouble(cell -> cell.isEmpty() ? Gap.VALUE : Double.parseDouble(cell))
                .toArray();
    }

    /** A number with all its digits, or "" if it is missing. */
    public String digits(int index) {
        return cells.get(index);
    }

    public Precision precision() {
        Precision precision = new Precision();
        cells.stream().filter(cell -> !cell.isEmpty()).forEach(precision::see);
        return precision;
    }

    private static long most() {
        return Math.min(LONGEST, Runtime.getRuntime().maxMemory() / BYTES_PER_ITEM / 1000 * 1000);
    }

    private static String plain(String item) {
        if (item.equals("...") || item.equals("…")) {
            throw new BadInput(TEXT.get("elidedList"));
        }
        if (CellKind.isMissingMark(item)) {
            return "";
        }
        NumberParts written = NumberParts.read(item, '.');
        if (written == null) {
            throw new BadInput(TEXT.get("notNumber", BadInput.quote(item)));
        }
        return written.plain();
    }
}

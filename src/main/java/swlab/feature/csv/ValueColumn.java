package swlab.feature.csv;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.ReadingQuestion.Answer;

/** Reads the values to roll: numbers, words, or whole numbers too long for a double. It holds the last one it read. */
final class ValueColumn {
    private static final Messages TEXT = Messages.of(ValueColumn.class);

    /** What instruments and agencies write where they have no reading. */
    private static final Pattern MARKER = Pattern.compile("-9{3,7}(\\.9+)?|-99\\.9+|9{3,7}\\.9|-999\\.25|-3276[78]");

    /** The value is {@link Gap#VALUE} if it is missing, and NaN for a word. */
    double value;

    /** The text of the cell, if it is a word or a number too long for a double. */
    @Nullable
    String word;

    /** Whether the values are whole numbers, whose digits are in {@link #word}. */
    final boolean exact;

    private final int column;
    private final CellContent cells;
    private final NumberColumn numbers;
    private final boolean asksAboutMarkers;
    private final boolean mayRound;
    private final boolean looksWhole;
    private double low;
    private double high;

    ValueColumn(Table table, int column, CellContent cells) {
        this.column = column;
        this.cells = cells;
        numbers = new NumberColumn(table, column);
        List<String> sample = table.sample().stream()
                .flatMap(line -> Stream.ofNullable(numbers.parse(line.cell(column))))
                .map(NumberParts::plain)
                .toList();
        String kind = table.options().get(Setting.NUMBERS);
        looksWhole = sample.stream().allMatch(ValueColumn::isWhole);
        mayRound = "double".equals(kind);
        exact = cells != CellContent.AS_TYPED
                && ("integer".equals(kind)
                        || (kind == null && looksWhole && sample.stream().anyMatch(ValueColumn::isLong)));
        if (exact && kind == null) {
            table.findings().guess(Setting.NUMBERS, "integer");
        }
        // A list is typed or printed by a program, so it has no markers.
        asksAboutMarkers = !table.isList() && !table.options().missingMarks().contains("none");
        DoubleSummaryStatistics usual = sample.stream()
                .mapToDouble(Double::parseDouble)
                .filter(number -> Double.isFinite(number) && !isMarker(number))
                .summaryStatistics();
        low = usual.getMin();
        high = usual.getMax();
    }

    void read(RecordCursor record) {
        word = cells == CellContent.NUMBERS ? null : record.cell(column);
        if (word != null && numbers.isWord(word)) {
            Table.requireDecoded(word, record.line());
            value = Double.NaN;
            return;
        }
        value = numbers.read(record);
        if (cells == CellContent.AS_TYPED || Gap.is(value)) {
            word = Gap.is(value) ? null : word;
            return;
        }
        if ((value < low || value > high) && Double.isFinite(value)) {
            widenRange(record);
        }
        word = exact ? digits(record) : null;
        if (Math.abs(value) >= 0x1p53 && !exact && !mayRound && Double.isFinite(value)) {
            refuseToRound(record);
        }
    }

    private void widenRange(RecordCursor record) {
        if (asksAboutMarkers && isMarker(value) && isFar()) {
            String cell = record.cell(column);
            throw new ReadingQuestion(
                    record.line(),
                    TEXT.get("marker", BadInput.quote(cell)),
                    List.of(
                            new Answer(Setting.MISSING, cell, TEXT.get("answer.missing")),
                            new Answer(Setting.MISSING, "none", TEXT.get("answer.number"))));
        }
        low = Math.min(low, value);
        high = Math.max(high, value);
    }

    private boolean isFar() {
        double distance = value < low ? low - value : value - high;
        return (value < 0 && low >= 0) || distance > Math.max(high - low, Math.abs(value)) / 3;
    }

    private String digits(RecordCursor record) {
        String plain = Double.isFinite(value) ? numbers.plainText(record) : "NaN";
        if (!isWhole(plain)) {
            throw new ReadingQuestion(
                    Setting.NUMBERS,
                    record.line(),
                    TEXT.get("notWhole", BadInput.quote(record.cell(column))),
                    List.of("double"));
        }
        return new BigDecimal(plain).toBigInteger().toString();
    }

    private void refuseToRound(RecordCursor record) {
        String plain = numbers.plainText(record);
        if (isLong(plain) && new BigDecimal(plain).compareTo(new BigDecimal(value)) != 0) {
            throw new ReadingQuestion(
                    Setting.NUMBERS,
                    record.line(),
                    TEXT.get("longInteger", BadInput.quote(record.cell(column))),
                    looksWhole ? Setting.NUMBERS.choices() : List.of("double"));
        }
    }

    private static boolean isMarker(double number) {
        return (number < -99 || (number > 999 && number < 1e7 && Math.abs(number % 10 - 9.9) < 1e-6))
                && MARKER.matcher(Digits.of(number)).matches();
    }

    private static boolean isWhole(String plain) {
        return Character.isDigit(plain.charAt(plain.length() - 1))
                && new BigDecimal(plain).stripTrailingZeros().scale() <= 0;
    }

    /** A round number such as 100000000000000000000 is only a double written out. */
    private static boolean isLong(String plain) {
        return plain.length() > 15
                && plain.matches("-?\\d+")
                && Math.abs(Double.parseDouble(plain)) >= 0x1p53
                && new BigDecimal(plain).stripTrailingZeros().precision() > 10;
    }
}

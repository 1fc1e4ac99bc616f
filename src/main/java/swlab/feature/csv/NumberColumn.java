package swlab.feature.csv;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.csv.Findings.Remark;

/** Reads the numbers of one column. The decimal mark is settled by the first cell that can have only one. */
final class NumberColumn {
    private static final Messages TEXT = Messages.of(NumberColumn.class);
    private static final char UNKNOWN = 0;
    private static final double[] TENS = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private final int column;
    private final Findings findings;
    private final List<String> missingMarks;
    private final double[] missingNumbers;
    private final boolean pointIsUsual;
    private char mark;
    private boolean assumed;
    private String symbol = "";

    NumberColumn(Table table, int column) {
        this.column = column;
        findings = table.findings();
        missingMarks = table.options().missingMarks();
        missingNumbers = missingMarks.stream()
                .flatMap(text -> Stream.ofNullable(NumberParts.read(text.replace(',', '.'), '.')))
                .mapToDouble(NumberParts::value)
                .toArray();
        pointIsUsual = table.separator() != ';';
        String given = table.options().get(Setting.DECIMAL);
        if (given != null) {
            mark = given.equals("point") ? '.' : ',';
            return;
        }
        List<String> cells =
                table.sample().stream().map(line -> line.cell(column)).toList();
        adopt(majority(cells.stream()));
        if (mark == UNKNOWN) {
            adopt(majority(table.sample().stream().limit(100).flatMap(line -> line.cells().stream())));
        }
        if (mark == UNKNOWN && cells.stream().anyMatch(cell -> isAmbiguous(cell) && !isUsual(cell))) {
            table.searchAhead(column, cell -> {
                adopt(onlyMark(cell));
                return mark != UNKNOWN;
            });
        }
    }

    /** The number, or {@link Gap#VALUE}. */
    double read(Records record) {
        double number = plain(record.chars(), record.start(column), record.end(column));
        if (Double.isNaN(number)) {
            NumberParts written = written(record.cell(column), record.line());
            return written == null ? Gap.VALUE : value(written, record);
        }
        return unlessMarked(number, record);
    }

    /** As {@link #read}, noting the digits that were printed. */
    double read(Records record, Precision precision) {
        if (record.start(column) == record.end(column)) {
            // The check's report tells of results that were left out.
            return Gap.VALUE;
        }
        double number = read(record);
        if (Double.isFinite(number)) {
            precision.see(plainText(record));
        }
        return number;
    }

    /** The digits of a cell that has just been read as a finite number, with a point and no other marks. */
    String plainText(Records record) {
        String cell = record.cell(column);
        boolean bare = !Double.isNaN(plain(record.chars(), record.start(column), record.end(column)));
        return bare ? cell.replace(',', '.') : requireNonNull(parse(cell)).plain();
    }

    /** For aggregations that take words too: whether the cell is anything but a number or a missing mark. */
    boolean isWord(String cell) {
        return !isMissing(cell) && Kind.of(cell) != Kind.NUMBER;
    }

    boolean usesPoint() {
        return mark == '.';
    }

    private boolean isMissing(String cell) {
        return Kind.isMissingMark(cell) || missingMarks.contains(cell);
    }

    /** The fast path: a sign, digits and the known mark. NaN for anything else. */
    private double plain(char[] chars, int from, int to) {
        int first = from < to && chars[from] == '-' ? from + 1 : from;
        long digits = 0;
        int markAt = -1;
        for (int i = first; i < to; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + (c - '0');
            } else if (c == mark && markAt < 0 && mark != UNKNOWN) {
                markAt = i;
            } else {
                return c == 'e' || c == 'E' ? scientific(chars, from, to, markAt) : Double.NaN;
            }
        }
        int length = to - first - (markAt < 0 ? 0 : 1);
        if (length == 0 || length >= TENS.length) {
            return length > 0 && markAt >= 0 ? scientific(chars, from, to, markAt) : Double.NaN;
        }
        // Both operands are exact, so the one division rounds correctly.
        double size = markAt < 0 ? (double) digits : (double) digits / TENS[to - markAt - 1];
        return first > from ? -size : size;
    }

    private static double scientific(char[] chars, int from, int to, int markAt) {
        if (to - from > 40 || !Character.isDigit(chars[to - 1]) || (markAt >= 0 && chars[markAt] != '.')) {
            return Double.NaN;
        }
        try {
            double number = NumberInput.parseDouble(chars, from, to - from, true);
            return Double.isFinite(number) && number != 0 ? number : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** Null for a missing mark. */
    private @Nullable NumberParts written(String cell, long line) {
        if (cell.isEmpty() || isMissing(cell)) {
            findings.remark(Remark.MISSING, line, cell);
            return null;
        }
        if (mark == UNKNOWN) {
            adopt(onlyMark(cell));
        }
        if ((mark == UNKNOWN || assumed) && isAmbiguous(cell)) {
            if (!isUsual(cell)) {
                throw aboutMark("ambiguousMark", cell, line);
            }
            adopt('.');
            assumed = true;
        }
        NumberParts written = parse(cell);
        if (written == null) {
            if (cell.indexOf('\uFFFD') >= 0) {
                throw Table.aboutEncoding(cell, line);
            }
            throw Kind.of(cell) == Kind.NUMBER
                    ? aboutMark("otherMark", cell, line)
                    : new ReadingQuestion(
                            Setting.MISSING, line, TEXT.get("notNumber", BadInput.quote(cell)), List.of(cell));
        }
        return written;
    }

    private double value(NumberParts written, Records record) {
        String cell = record.cell(column);
        double number = written.value();
        if (Double.isInfinite(number) && !written.plain().endsWith("Infinity")) {
            throw new BadInput("", record.line(), TEXT.get("tooLarge", BadInput.quote(cell)));
        }
        if (!written.symbol().isEmpty()) {
            if (!symbol.isEmpty() && !symbol.equals(written.symbol())) {
                throw new BadInput("", record.line(), TEXT.get("otherSymbol", BadInput.quote(cell), symbol));
            }
            symbol = written.symbol();
            findings.remark(Remark.SYMBOL, record.line(), cell);
        }
        if (written.grouped()) {
            findings.remark(Remark.THOUSANDS, record.line(), cell);
        }
        if (written.bracketed()) {
            findings.remark(Remark.BRACKETS, record.line(), cell);
        }
        if (Math.abs(number) >= 0x1p53
                && written.plain().matches("[+-]?\\d+")
                && new BigDecimal(written.plain()).compareTo(new BigDecimal(Digits.of(number))) != 0) {
            findings.remark(Remark.LONG_INTEGER, record.line(), cell);
        }
        return unlessMarked(number, record);
    }

    private double unlessMarked(double number, Records record) {
        for (double missing : missingNumbers) {
            if (Double.compare(number, missing) == 0) {
                findings.remark(Remark.MISSING, record.line(), record.cell(column));
                return Gap.VALUE;
            }
        }
        if (number == -9999 || number == -999.9 || number == -999.99 || number == -9999.9) {
            findings.remark(Remark.SENTINEL, record.line(), record.cell(column));
        }
        return number;
    }

    private @Nullable NumberParts parse(String cell) {
        return NumberParts.read(cell, mark == ',' ? ',' : '.');
    }

    private void adopt(char found) {
        if (found != UNKNOWN) {
            mark = found;
            findings.guess(Setting.DECIMAL, found == '.' ? "point" : "comma");
        }
    }

    /** 1.234 is taken at face value, except between semicolons, where decimal commas are at home. */
    private boolean isUsual(String ambiguous) {
        return pointIsUsual && ambiguous.contains(".");
    }

    private static ReadingQuestion aboutMark(String key, String cell, long line) {
        return new ReadingQuestion(
                Setting.DECIMAL, line, TEXT.get(key, BadInput.quote(cell)), Setting.DECIMAL.choices());
    }

    private static char majority(Stream<String> cells) {
        int votes = cells.map(NumberColumn::onlyMark)
                .filter(found -> found != UNKNOWN)
                .limit(99)
                .mapToInt(found -> found == '.' ? 2 : -2)
                .reduce((sum, vote) -> sum + vote == 0 ? sum / 2 : sum + vote)
                .orElse(0);
        return votes == 0 ? UNKNOWN : votes > 0 ? '.' : ',';
    }

    private static char onlyMark(String cell) {
        if (cell.indexOf('.') < 0 && cell.indexOf(',') < 0) {
            return UNKNOWN;
        }
        boolean point = NumberParts.read(cell, '.') != null;
        boolean comma = NumberParts.read(cell, ',') != null;
        return point == comma ? UNKNOWN : point ? '.' : ',';
    }

    private static boolean isAmbiguous(String cell) {
        return (cell.contains(".") || cell.contains(","))
                && NumberParts.read(cell, '.') != null
                && NumberParts.read(cell, ',') != null;
    }
}

package swlab.feature.csv;

import java.util.List;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** Finds the decimal mark of a column. A cell that reads only one way settles it, and otherwise the user is asked. */
final class DecimalMark {
    static final char UNKNOWN = 0;

    private static final Messages TEXT = Messages.of(DecimalMark.class);

    char mark;

    private final Findings findings;
    private final List<String> sample;
    private final boolean pointIsUsual;
    private boolean assumed;

    DecimalMark(Table table, int column, List<String> sample) {
        this.sample = sample;
        findings = table.findings();
        pointIsUsual = table.isList() || !hintsAtThousands(table, column, sample);
        String given = table.options().get(Setting.DECIMAL);
        if (given != null) {
            mark = given.equals("point") ? '.' : ',';
            return;
        }
        adopt(majority(sample.stream()));
        if (mark == UNKNOWN) {
            adopt(majority(table.sample().stream().limit(100).flatMap(line -> line.cells().stream())));
        }
        if (mark == UNKNOWN && sample.stream().anyMatch(cell -> isAmbiguous(cell) && !isUsual(cell))) {
            table.searchAhead(column, cell -> {
                adopt(onlyMark(cell));
                return mark != UNKNOWN;
            });
        }
    }

    /** Throws a {@link ReadingQuestion} if this cell needs the mark, and nothing has settled it. */
    void settleFor(String cell, long line) {
        if (mark == UNKNOWN) {
            adopt(onlyMark(cell));
        }
        if ((mark == UNKNOWN || assumed) && isAmbiguous(cell)) {
            if (!isUsual(cell)) {
                throw new ReadingQuestion(
                        Setting.DECIMAL,
                        line,
                        TEXT.get("ambiguousMark", BadInput.quote(cell)),
                        Setting.DECIMAL.choices());
            }
            adopt('.');
            assumed = true;
        }
    }

    /**
     * Makes the complaint about a number with the other mark. That mark is offered only if the cells above could have
     * it too.
     */
    RuntimeException misfit(String cell, long line) {
        String reason = TEXT.get("otherMark", BadInput.quote(cell));
        return sample.stream().anyMatch(other -> onlyMark(other) == mark)
                ? new BadInput(reason)
                : new ReadingQuestion(Setting.DECIMAL, line, reason, List.of(mark == ',' ? "point" : "comma"));
    }

    /** Whether anything in the file suggests that 1.234 may be 1234. */
    private static boolean hintsAtThousands(Table table, int column, List<String> sample) {
        boolean besideHundreds = sample.stream().anyMatch(cell -> cell.matches("-?[1-9]\\d{1,2}"));
        if (table.separator() == ',') {
            // Such a file has decimal points. But a program that writes 987 for 987.000 would write 2.5 for 2.500.
            return besideHundreds && sample.stream().anyMatch(cell -> cell.endsWith("0") && isAmbiguous(cell));
        }
        return besideHundreds
                || table.separator() == ';'
                || table.columns().get(column).name().matches(".*(€|\\bEUR\\b).*")
                || table.sample().stream()
                        .limit(3)
                        .flatMap(line -> line.cells().stream())
                        .anyMatch(cell -> cell.matches("\\d\\d?\\.\\d\\d?\\.(\\d\\d){1,2}( .*)?"));
    }

    private void adopt(char found) {
        if (found != UNKNOWN) {
            mark = found;
            findings.guess(Setting.DECIMAL, found == '.' ? "point" : "comma");
        }
    }

    /** Whether a cell such as 1.234 can be taken at face value. Prices in euros have two decimals or none. */
    private boolean isUsual(String ambiguous) {
        return pointIsUsual && ambiguous.contains(".") && !ambiguous.matches(".*([€\\p{L}]).*");
    }

    private static char majority(Stream<String> cells) {
        int votes = cells.map(DecimalMark::onlyMark)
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
        if (!cell.contains(".") && !cell.contains(",")) {
            return false;
        }
        NumberParts point = NumberParts.read(cell, '.');
        NumberParts comma = NumberParts.read(cell, ',');
        return point != null && comma != null && !point.equals(comma);
    }
}

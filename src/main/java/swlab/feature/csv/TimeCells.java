package swlab.feature.csv;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings.Remark;
import swlab.feature.csv.ReadingQuestion.Answer;

/** The text of each row's time. A column of clock times takes its dates from the column beside it. */
final class TimeCells {
    private static final Messages TEXT = Messages.of(TimeCells.class);

    final int dateColumn;

    /** The text last read lies in this array, between the two offsets below. */
    char[] chars = {};

    int from;
    int to;

    private final int column;

    TimeCells(Table table, int column) {
        this.column = column;
        dateColumn = dateColumn(table, column);
        int clock = clockBeside(table, column);
        if (dateColumn != column) {
            table.findings()
                    .remark(
                            Remark.DATE_BESIDE,
                            0,
                            table.columns().get(dateColumn).title());
        } else if (clock >= 0 && !"d".equals(table.options().get(Setting.TIME_UNIT))) {
            Column beside = table.columns().get(clock);
            throw new ReadingQuestion(
                    0,
                    TEXT.get("clockBeside", BadInput.quote(beside.title())),
                    List.of(
                            new Answer(Setting.TIME, beside.answer(), TEXT.get("answer.together")),
                            new Answer(Setting.TIME_UNIT, "d", TEXT.get("answer.wholeDays"))));
        }
    }

    /** Returns the column that holds the dates for a column of times. It is a neighbour, or the column itself. */
    static int dateColumn(Table table, int column) {
        return IntStream.of(column - 1, column + 1)
                .filter(other -> clockBeside(table, other) == column)
                .findFirst()
                .orElse(column);
    }

    /**
     * For a column of dates without clock times, finds the neighbour that has only clock times. Returns -1 if there is
     * none.
     */
    static int clockBeside(Table table, int column) {
        if (!startsWith(table, column, moment -> moment.hasDate() && !moment.hasClock())) {
            return -1;
        }
        return IntStream.of(column + 1, column - 1)
                .filter(other -> startsWith(table, other, moment -> !moment.hasDate())
                        && !table.columns().get(other).isNamedAsLength())
                .findFirst()
                .orElse(-1);
    }

    void read(RecordCursor record) {
        if (dateColumn == column) {
            chars = record.chars();
            from = record.start(column);
            to = record.end(column);
            return;
        }
        int date = record.end(dateColumn) - record.start(dateColumn);
        int clock = record.end(column) - record.start(column);
        to = date + 1 + clock;
        chars = to > chars.length ? new char[to] : chars;
        System.arraycopy(record.chars(), record.start(dateColumn), chars, 0, date);
        chars[date] = ' ';
        System.arraycopy(record.chars(), record.start(column), chars, date + 1, clock);
        // If the date or the clock time is missing, the whole time counts as missing.
        to = date == 0 || clock == 0 ? 0 : to;
    }

    @Override
    public String toString() {
        return new String(chars, from, to - from);
    }

    private static boolean startsWith(Table table, int column, Predicate<Dates.ParsedTime> wanted) {
        return column >= 0
                && column < table.columns().size()
                && table.columns().get(column).kind() == CellKind.DATE
                && table.sample().stream()
                        .map(line -> line.cell(column))
                        .flatMap(cell -> Dates.orders(cell).stream()
                                .flatMap(order -> Stream.ofNullable(Dates.read(cell, order))))
                        .limit(1)
                        .anyMatch(wanted);
    }
}

package swlab.feature.csv;

import java.util.ArrayList;
import java.util.List;
import swlab.engine.input.Durations;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.ReadingQuestion.Answer;

/** Follows the times of the rows that share a window, and stops at one that is out of order unless they are to be sorted. */
public final class RowTimes {
    private static final Messages TEXT = Messages.of(RowTimes.class);

    /** No window is longer, so a longer pause may be shortened to this. */
    private static final long LONGEST_STEP = 1L << 62;

    /** The time of the last row, with any zone applied. */
    long seconds;

    long nanos;

    /** Nanoseconds since the first row. It may wrap round after 292 years; differences stay right. */
    long ticks;

    private final Table table;
    private final ChosenColumns columns;
    private final boolean sorts;
    private final int direction;
    private final LocalClock clock;
    private long previousLine;

    RowTimes(Table table, ChosenColumns columns, boolean newestFirst) {
        this.table = table;
        this.columns = columns;
        sorts = table.options().has(Setting.SORT);
        direction = newestFirst ? -1 : 1;
        clock = new LocalClock(table.options(), direction, !columns.timeIsOptional());
    }

    /** The nanoseconds from one time to another, given their differences in whole seconds and in nanoseconds. */
    public static long step(long seconds, long nanos) {
        return Math.abs(seconds) > LONGEST_STEP / Durations.SECOND
                ? Long.signum(seconds) * LONGEST_STEP
                : seconds * Durations.SECOND + nanos;
    }

    /** Takes the time that the column has just read. */
    void advance(TimeColumn time, long line) {
        long now = time.isWallClock() ? clock.place(time, line) : time.seconds;
        long step = previousLine == 0 ? 0 : step(now - seconds, time.nanos - nanos);
        if (direction * step < 0 && !sorts) {
            throw disorder(time, line, Math.abs(step));
        }
        ticks += step;
        seconds = now;
        nanos = time.nanos;
        previousLine = line;
    }

    /** After the last row. */
    void finish() {
        clock.leaveRepeatedHour();
    }

    private RuntimeException disorder(TimeColumn time, long line, long distance) {
        String cell = BadInput.quote(time.cell());
        // Sorting would put the hours after midnight before the evening.
        if (time.isClockOnly() && distance > 12 * 3600 * Durations.SECOND) {
            return new BadInput("", line, TEXT.get("clockBackwards", cell, previousLine));
        }
        List<Answer> answers = new ArrayList<>();
        for (Column column : table.columns()) {
            if (columns.key() == null && !column.equals(columns.value()) && table.mayHoldKeys(column)) {
                answers.add(new Answer(Setting.BY, column.answer(), TEXT.get("answer.by", column.title())));
            }
        }
        answers.add(new Answer(Setting.SORT, "yes", TEXT.get("answer.sort")));
        if (!table.options().has(Setting.TIME) && columns.timeIsOptional()) {
            answers.add(ChosenColumns.fileOrder());
        }
        return new ReadingQuestion(
                line, TEXT.get(direction > 0 ? "backwards" : "forwards", cell, previousLine), answers);
    }
}

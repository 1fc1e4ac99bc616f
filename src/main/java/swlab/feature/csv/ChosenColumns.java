package swlab.feature.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.ReadingQuestion.Answer;

/**
 * The columns that a run reads.
 *
 * @param key gives each of its values a window of its own
 * @param timeIsOptional whether the rows could also be rolled without their times
 */
public record ChosenColumns(
        Column value,
        @Nullable Column time,
        @Nullable Column key,
        @Nullable Column check,
        boolean timeIsOptional) {
    private static final Messages TEXT = Messages.of(ChosenColumns.class);

    /** Takes the columns that the user named. Any other is guessed only if a single column fits. */
    static ChosenColumns of(Table table, boolean byDuration, boolean takesWords) {
        boolean needsTime = byDuration || table.options().has(Setting.SORT);
        boolean timeless = "none".equals(table.options().get(Setting.TIME))
                && table.columns().stream().noneMatch(column -> column.name().equals("none"));
        Column key = named(table, Setting.BY);
        Column check = named(table, Setting.CHECK);
        Column value = named(table, Setting.VALUE);
        Column time = timeless ? null : named(table, Setting.TIME);
        List<Column> free = new ArrayList<>(table.columns());
        free.removeAll(Arrays.asList(check, value, time, key));
        if (time == null && needsTime) {
            List<Column> numbers =
                    value == null && count(free, CellKind.NUMBER) < 2 ? List.of() : only(free, CellKind.NUMBER);
            time = sole(
                    table,
                    Setting.TIME,
                    "whichTime",
                    List.of(
                            only(free, CellKind.DATE).stream()
                                    .filter(column -> TimeCells.clockBeside(table, column.index()) < 0)
                                    .toList(),
                            free.stream()
                                    .filter(column -> column.isNamedAsTime()
                                            && free.size() > (table.options().has(Setting.VALUE) ? 0 : 1))
                                    .toList(),
                            numbers));
            free.remove(time);
        }
        if (value == null) {
            boolean indexed =
                    table.columns().stream().anyMatch(column -> !column.name().isEmpty());
            List<Column> measured = free.stream()
                    .filter(column -> !column.isNamedAsLabel())
                    .filter(column ->
                            !(indexed && column.index() == 0 && column.name().isEmpty()))
                    .toList();
            List<Column> filled = measured.stream()
                    .filter(column ->
                            column.kind() == CellKind.TEXT || (takesWords && column.kind() == CellKind.NUMBER))
                    .toList();
            value = sole(
                    table,
                    Setting.VALUE,
                    takesWords || count(free, CellKind.NUMBER) > 0 ? "whichValue" : "noNumbers",
                    List.of(
                            takesWords ? filled : only(measured, CellKind.NUMBER),
                            filled,
                            only(measured, CellKind.EMPTY),
                            free));
        }
        if (time == null && !timeless) {
            free.remove(value);
            time = fallingTime(table, free, key);
        }
        return new ChosenColumns(value, time, key, check, !needsTime);
    }

    /** The answer that rolls the rows as they stand, whatever their times. */
    static Answer fileOrder() {
        return new Answer(Setting.TIME, "none", TEXT.get("answer.fileOrder"));
    }

    /** Finds a column of times that shows that the newest rows come first. Only then does a count window need times. */
    private static @Nullable Column fallingTime(Table table, List<Column> free, @Nullable Column key) {
        String order = table.options().get(Setting.DATE_ORDER);
        List<Column> falling = new ArrayList<>();
        boolean certain = true;
        for (Column column : free) {
            if (column.kind() == CellKind.DATE
                    ? TimeCells.clockBeside(table, column.index()) < 0 && !column.isNamedAsLength()
                    : column.kind() == CellKind.NUMBER && column.isNamedAsTime()) {
                TimeTrend trend =
                        TimeTrend.of(table, column, key, order == null ? Setting.DATE_ORDER.choices() : List.of(order));
                // If a whole sample has one date, only reading on can show the order.
                boolean unknown =
                        trend.dated() && trend.steps() == 0 && table.sample().size() > TableChoice.SAMPLE_LINES / 2;
                if (trend.falls(1)
                        || (unknown
                                && free.stream()
                                                .filter(other -> other.kind() == CellKind.DATE)
                                                .count()
                                        < 2)) {
                    falling.add(column);
                    certain &= trend.dated();
                } else {
                    certain &= !trend.dated() || trend.steps() == 0;
                }
            }
        }
        if (falling.isEmpty()) {
            return null;
        }
        if (certain) {
            // Where several columns of dates fall, all give the same order.
            table.findings().guess(Setting.TIME, falling.get(0).answer());
            return falling.get(0);
        }
        List<Answer> answers = new ArrayList<>();
        falling.forEach(column ->
                answers.add(new Answer(Setting.TIME, column.answer(), TEXT.get("answer.timeOrder", column.title()))));
        answers.add(fileOrder());
        throw new ReadingQuestion(
                0, TEXT.get("maybeNewestFirst", BadInput.quote(falling.get(0).title())), answers);
    }

    private static @Nullable Column named(Table table, Setting setting) {
        String wanted = table.options().get(setting);
        if (wanted == null) {
            return null;
        }
        List<Column> all = table.columns();
        List<Column> found =
                all.stream().filter(column -> column.answer().equals(wanted)).toList();
        if (found.isEmpty()) {
            found = all.stream()
                    .filter(column -> Column.key(column.name()).equals(Column.key(wanted))
                            || Integer.toString(column.index() + 1).equals(wanted.strip()))
                    .toList();
        }
        if (found.size() == 1) {
            return found.get(0);
        }
        String reason = TEXT.get(found.isEmpty() ? "noSuchColumn" : "sameName", BadInput.quote(wanted));
        throw new ReadingQuestion(0, reason, answers(table, setting, found.isEmpty() ? all : found));
    }

    /** Returns the only column of the first group that is not empty. If that group has several, it asks the user. */
    private static Column sole(Table table, Setting setting, String question, List<List<Column>> groups) {
        String role = setting == Setting.TIME ? "Time" : "Value";
        List<Column> fitting = groups.stream()
                .filter(group -> !group.isEmpty())
                .findFirst()
                .orElseThrow(() -> new BadInput(TEXT.get("no" + role + "Column")));
        if (fitting.size() > 1) {
            throw new ReadingQuestion(0, TEXT.get(question), answers(table, setting, fitting));
        }
        table.findings().guess(setting, fitting.get(0).answer());
        return fitting.get(0);
    }

    private static List<Column> only(List<Column> columns, CellKind kind) {
        return columns.stream().filter(column -> column.kind() == kind).toList();
    }

    private static int count(List<Column> columns, CellKind kind) {
        return only(columns, kind).size();
    }

    /** Offers the columns as answers. One that is chosen by number is shown with its first cell. */
    private static List<Answer> answers(Table table, Setting setting, List<Column> columns) {
        CsvRecord first = table.sample().stream()
                .filter(row -> !row.isBlank())
                .findFirst()
                .orElse(new CsvRecord(0, List.of()));
        return columns.stream()
                .map(column -> new Answer(
                        setting,
                        column.answer(),
                        column.answer().equals(column.name())
                                ? ""
                                : column.title() + ": " + BadInput.quote(first.cell(column.index()))))
                .toList();
    }
}

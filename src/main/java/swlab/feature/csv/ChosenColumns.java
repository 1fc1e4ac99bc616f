package swlab.feature.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** The columns that a run reads. */
public record ChosenColumns(
        Column value, @Nullable Column time, @Nullable Column check) {
    private static final Messages TEXT = Messages.of(ChosenColumns.class);

    /** Takes those that the user named; one left out is guessed only if a single column fits. */
    static ChosenColumns of(Table table, boolean needsTime, boolean takesWords) {
        Column check = named(table, Setting.CHECK);
        Column value = named(table, Setting.VALUE);
        Column time = named(table, Setting.TIME);
        List<Column> free = new ArrayList<>(table.columns());
        free.removeAll(Arrays.asList(check, value, time));
        if (time == null && needsTime) {
            List<Column> numbers = value == null && count(free, Kind.NUMBER) < 2 ? List.of() : only(free, Kind.NUMBER);
            time = sole(
                    table,
                    Setting.TIME,
                    "whichTime",
                    List.of(
                            only(free, Kind.DATE).stream()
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
                    .filter(column -> column.kind() == Kind.TEXT || (takesWords && column.kind() == Kind.NUMBER))
                    .toList();
            value = sole(
                    table,
                    Setting.VALUE,
                    takesWords || count(free, Kind.NUMBER) > 0 ? "whichValue" : "noNumbers",
                    List.of(
                            takesWords ? filled : only(measured, Kind.NUMBER),
                            filled,
                            only(measured, Kind.EMPTY),
                            free));
        }
        return new ChosenColumns(value, time, check);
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
        throw new ReadingQuestion(setting, 0, reason, answers(found.isEmpty() ? all : found));
    }

    /** The one column in the first group that has any. */
    private static Column sole(Table table, Setting setting, String question, List<List<Column>> groups) {
        String role = setting == Setting.TIME ? "Time" : "Value";
        List<Column> fitting = groups.stream()
                .filter(group -> !group.isEmpty())
                .findFirst()
                .orElseThrow(() -> new BadInput(TEXT.get("no" + role + "Column")));
        if (fitting.size() > 1) {
            throw new ReadingQuestion(setting, 0, TEXT.get(question), answers(fitting));
        }
        table.findings().guess(setting, fitting.get(0).answer());
        return fitting.get(0);
    }

    private static List<Column> only(List<Column> columns, Kind kind) {
        return columns.stream().filter(column -> column.kind() == kind).toList();
    }

    private static int count(List<Column> columns, Kind kind) {
        return only(columns, kind).size();
    }

    private static List<String> answers(List<Column> columns) {
        return columns.stream().map(Column::answer).toList();
    }
}

package swlab.feature.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.lane.AggregateFormatter;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Run;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;

/**
 * One algorithm's table as an exercise: the first rows are worked, and the learner fills in the rest.
 *
 * @param rows with their answers
 * @param tasks each row's operations, without what the learner is to find
 * @param given how many rows are worked
 * @param answers whether this is the answer key
 */
record Worksheet(
        String title,
        String subtitle,
        String instructions,
        List<String> header,
        List<List<String>> rows,
        List<String> tasks,
        int given,
        boolean answers) {
    private static final Messages TEXT = Messages.of(Worksheet.class);

    /** Nobody plays a larger window by hand. */
    private static final int MOST_VALUES_LISTED = 100;

    /** The longest list of such a window: the leaves of its flat tree. */
    private static final int MOST_ITEMS = 128;

    /** So many characters fit one page even in a narrow column. */
    private static final int LONGEST_PART = 400;

    /** A sheet for each algorithm. */
    static List<Worksheet> of(OperationRows table) {
        List<OperationRows> lanes = table.byLane();
        List<OperationRows> inValues = table.withValues().byLane();
        // Values are used if an expression would be cut, because 2+3+…+12 cannot be marked as right or wrong.
        return IntStream.range(0, lanes.size())
                .mapToObj(lane -> ofLane(
                        (lanes.get(lane).leavesOut(MOST_ITEMS) ? inValues : lanes).get(lane),
                        new SheetColumns(table.playback(), lane)))
                .toList();
    }

    private static Worksheet ofLane(OperationRows table, SheetColumns more) {
        int count = table.rowCount();
        // One example is worked if that leaves enough to do, and does not give a flip away.
        int given = count > 4 && !table.hasFlip(1) ? 2 : 1;
        return new Worksheet(
                table.playback().scenario().title().isBlank()
                        ? Run.title(table.algorithm(), table.playback().aggregation())
                        : table.playback().scenario().title(),
                Storyboard.subtitle(
                        table.playback(),
                        Run.title(table.algorithm(), table.playback().aggregation())),
                instructions(table) + " " + more.instructions(),
                more.header(table.header()),
                IntStream.range(0, count)
                        .mapToObj(row -> more.row(table.inRun(row), table.row(row, MOST_ITEMS)))
                        .map(Worksheet::withEmptyCellsNamed)
                        .toList(),
                IntStream.range(0, count).mapToObj(table::task).toList(),
                given,
                false);
    }

    private static String instructions(OperationRows table) {
        Playback playback = table.playback();
        Algorithm algorithm = table.algorithm();
        StringJoiner text = new StringJoiner(" ").add(TEXT.get("worksheet.task"));
        if (!algorithm.notation().isEmpty()) {
            text.add(algorithm.notation());
        }
        if (playback.operations().isTimed()) {
            text.add(TEXT.get("worksheet.times"));
        }
        if (IntStream.range(1, table.rowCount()).anyMatch(table::hasFlip)) {
            text.add(TEXT.get("worksheet.flips", algorithm.flipName()));
        }
        if (playback.mayRound()) {
            text.add(TEXT.get("worksheet.exact"));
        }
        List<Element> start = table.startingWindow();
        boolean told = start.isEmpty()
                || (!playback.operations().isTimed()
                        && table.row(0).contains(AggregateFormatter.list(start.size(), i -> table.value(start.get(i))))
                        && start.size() <= AggregateFormatter.MOST_ITEMS);
        if (!told && start.size() <= MOST_VALUES_LISTED) {
            text.add(TEXT.get(
                    "worksheet.window", start.stream().map(table::value).collect(Collectors.joining(", "))));
        }
        return text.toString();
    }

    /** Writes a word in each empty cell, which would otherwise look like a blank to fill in. */
    private static List<String> withEmptyCellsNamed(List<String> cells) {
        return IntStream.range(0, cells.size())
                .mapToObj(column -> !cells.get(column).isEmpty()
                        ? cells.get(column)
                        : TEXT.get(column < OperationRows.FIRST_STATE_COLUMN ? "worksheet.start" : "worksheet.empty"))
                .toList();
    }

    /** The seed is on the sheet and on its key, so that the two can be matched. */
    Worksheet asVariant(int seed) {
        return new Worksheet(
                title,
                TEXT.get("worksheet.variant", subtitle, seed),
                instructions,
                header,
                rows,
                tasks,
                given,
                answers);
    }

    Worksheet key() {
        return new Worksheet(title, subtitle, instructions, header, rows, tasks, given, true);
    }

    /** Returns "Name:" for the sheet, and a heading that says so for the answer key. */
    String label() {
        return TEXT.get(answers ? "worksheet.key" : "worksheet.name");
    }

    boolean isGiven(int row) {
        return row < given;
    }

    /** A row as it is printed. */
    List<String> shown(int row) {
        if (answers || isGiven(row)) {
            return rows.get(row);
        }
        List<String> cells = new ArrayList<>(List.of(rows.get(row).get(0), tasks.get(row)));
        cells.addAll(Collections.nCopies(header.size() - OperationRows.FIRST_STATE_COLUMN, ""));
        return cells;
    }

    /** A row with its answers, in parts that each fit a page, since neither of our formats breaks inside a row. */
    List<List<String>> answerParts(int row) {
        List<List<String>> columns = rows.get(row).stream()
                .map(cell -> CellText.lines(cell, LONGEST_PART))
                .toList();
        int count = columns.stream().mapToInt(List::size).reduce(1, Math::max);
        return IntStream.range(0, count)
                .mapToObj(part -> columns.stream()
                        .map(column -> part < column.size() ? column.get(part) : "")
                        .toList())
                .toList();
    }

    /** Returns the parts of a row as they are printed, with blanks where the learner fills in. */
    List<List<String>> shownParts(int row) {
        List<List<String>> parts = answerParts(row);
        if (answers || isGiven(row)) {
            return parts;
        }
        return IntStream.range(0, parts.size())
                .mapToObj(part -> part == 0 ? shown(row) : Collections.nCopies(header.size(), ""))
                .toList();
    }

    /** Whether the page should be in landscape. */
    boolean isWide() {
        return Arrays.stream(CellText.wanted(filled())).map(width -> width + 3).sum() > 96;
    }

    /** The header and the answers. Columns follow these, so that a blank has room for its answer. */
    List<List<String>> filled() {
        return Stream.concat(Stream.of(header), rows.stream()).toList();
    }
}

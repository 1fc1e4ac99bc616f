package swlab.engine.lane;

import java.util.List;
import java.util.stream.IntStream;

/** Breaks lines of code that are too long for their place, for a reader who cannot scroll. */
public final class CodeLines {
    private static final int HANG = 2;
    private static final List<String> PAUSES = List.of("; ", " && ", " || ", " and ", " or ", " = ", ", ");

    private CodeLines() {}

    /** Where any line is too long, an indent of four becomes two. A broken line goes on further in than it began. */
    public static List<String> fitted(List<String> lines, int columns) {
        if (lines.stream().allMatch(line -> line.length() <= columns)) {
            return lines;
        }
        boolean byFours = lines.stream().allMatch(line -> line.isBlank() || indent(line) == 0 || indent(line) >= 4);
        return lines.stream()
                .map(line -> broken(byFours ? line.substring(indent(line) / 2) : line, columns))
                .toList();
    }

    private static String broken(String line, int columns) {
        String hang = " ".repeat(Math.min(indent(line) + HANG, columns / 2));
        StringBuilder rows = new StringBuilder();
        String rest = line.stripTrailing();
        while (rest.length() > columns) {
            int end = breakIn(rest, columns, Math.max(hang.length(), indent(rest)));
            rows.append(rest.substring(0, end).stripTrailing()).append('\n');
            rest = hang + rest.substring(end).stripLeading();
        }
        return rows + rest;
    }

    /** Where a reader would pause, if that is not too early. Otherwise at the last space, bracket or dot that fits. */
    private static int breakIn(String line, int columns, int indent) {
        int comment = Math.max(line.indexOf("  # "), line.indexOf(" // "));
        if (comment > indent && comment <= columns) {
            return comment;
        }
        for (String pause : PAUSES) {
            int place = line.lastIndexOf(pause, columns - pause.length() + 1) + pause.length() - 1;
            if (place > Math.max(indent, columns / 3)) {
                return place;
            }
        }
        return IntStream.of(
                        line.lastIndexOf(' ', columns),
                        line.lastIndexOf('(', columns - 1) + 1,
                        line.lastIndexOf('.', columns))
                .filter(place -> place > indent)
                .findFirst()
                .orElse(columns);
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}

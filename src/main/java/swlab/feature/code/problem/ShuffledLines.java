package swlab.feature.code.problem;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Makes a puzzle of a program. Each function's lines are shuffled among themselves, and its head and its end stay put. */
public final class ShuffledLines {
    private static final Pattern COMMENT = Pattern.compile("\\s*(#|//|/?\\*).*");

    private ShuffledLines() {}

    /** Blank lines and comments are left out. */
    public static String of(String source, Random random) {
        List<String> lines = new ArrayList<>(linesOf(source));
        for (int head = 0; head < lines.size(); head++) {
            if (!lines.get(head).matches(".*\\b(class|record)\\b.*")) {
                int end = head + 1;
                while (end < lines.size() && indent(lines.get(end)) > indent(lines.get(head))) {
                    end++;
                }
                shuffle(lines.subList(head + 1, end), random);
                head = end - 1;
            }
        }
        return String.join("\n", lines) + "\n";
    }

    /** The lines that are pieces of the puzzle. */
    public static List<String> linesOf(String source) {
        return source.lines()
                .filter(line -> !line.isBlank() && !COMMENT.matcher(line).matches())
                .toList();
    }

    private static void shuffle(List<String> body, Random random) {
        List<String> solved = List.copyOf(body);
        while (body.equals(solved) && solved.stream().distinct().count() > 1) {
            Collections.shuffle(body, random);
        }
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}

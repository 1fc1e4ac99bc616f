package swlab.engine.text;

import java.util.regex.Pattern;

/** Keeps users' text from running as a formula when a CSV file is opened in a spreadsheet. */
public final class Spreadsheet {
    private static final Pattern FORMULA =
            Pattern.compile("(?![+-](?:[\\d.]+(?:[eE][+-]?\\d+)?|Infinity)\\z)(?:\\s*[-+=@]|[\\t\\r])");

    private Spreadsheet() {}

    /** Puts an apostrophe before a cell that would be computed, such as -1+3. A plain number is left as it is. */
    public static String inert(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }
}

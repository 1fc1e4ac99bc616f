package swlab.engine.text;

import static java.util.Objects.requireNonNull;

/** Something the user supplied cannot be used. The message names the place and the cause, and is shown as it is. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    private final String file;
    private final long line;
    private final String reason;

    public BadInput(String reason) {
        this("", 0, reason);
    }

    /** An empty file name or line 0 means that part of the place is unknown. */
    public BadInput(String file, long line, String reason) {
        super(file.isEmpty() ? reason : file + (line > 0 ? ":" + line : "") + ": " + reason);
        this.file = file;
        this.line = line;
        this.reason = reason;
    }

    /** Returns the same complaint with its file and line filled in, where it did not have them yet. */
    public BadInput at(String inFile, long onLine) {
        return new BadInput(file.isEmpty() ? inFile : file, line > 0 ? line : onLine, reason);
    }

    public String file() {
        return file;
    }

    public long line() {
        return line;
    }

    public String reason() {
        return reason;
    }

    /** The whole message: {@code file:line: reason}. */
    public String describe() {
        return requireNonNull(getMessage());
    }

    /** A piece of the user's text made fit for a message: short, and without control characters. */
    public static String quote(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return "\"" + start.replaceAll("\\p{Cc}", "?") + "\"";
    }
}

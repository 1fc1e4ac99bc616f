package swlab.feature.csv;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import swlab.engine.text.Messages;

/**
 * A column of a table.
 *
 * @param index from 0
 * @param name from the header; empty if it gives none
 * @param answer what selects this column and no other: its name, or else its number from 1
 */
public record Column(int index, String name, CellKind kind, String answer) {
    private static final Messages TEXT = Messages.of(Column.class);
    private static final Pattern TIME_NAME = Pattern.compile(
            "ts?([ _]?[(\\[/_].*)?|(.*[^a-z])?(time|timestamp|date|datetime|epoch|unix|zeit|datum)([^a-z].*)?|(seconds?|secs?|ms|millis|minutes?|hours?|year|jahr|days?)");
    private static final Pattern BARE_TIME_NAME = Pattern.compile(
            "(t|ts|time|timestamp|date|datetime|epoch|unix|zeit|datum|year|jahr)([ _]?\\W?([mun]?s|min|h|d|utc)\\W?)?");
    private static final Pattern INDEX_NAME = Pattern.compile("i|id|idx|index|row|#|nr\\.?|no\\.?|unnamed: 0");

    public String title() {
        return name.isEmpty() ? TEXT.get("unnamed", index + 1) : name;
    }

    /** Names match whatever their case, spacing and way of storing accents, and without a comment sign. */
    static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .strip()
                .replaceFirst("^# ?(?=\\p{L})", "")
                .replaceAll("\\s+", " ")
                .toLowerCase(Locale.ROOT);
    }

    boolean isNamedAsTime() {
        return TIME_NAME.matcher(key(name)).matches();
    }

    /** Whether its name says that its clock times are lengths of time, and so belong to no date. */
    boolean isNamedAsLength() {
        return key(name).matches(".*(duration|elapsed|length|pace|dauer).*");
    }

    /** Whether its name says that it counts or dates the rows, and so is not what they measure. */
    boolean isNamedAsLabel() {
        return BARE_TIME_NAME.matcher(key(name)).matches()
                || INDEX_NAME.matcher(key(name)).matches();
    }
}

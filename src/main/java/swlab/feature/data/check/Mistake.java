package swlab.feature.data.check;

import java.util.Locale;
import swlab.engine.text.Messages;

/** The known ways to get a rolling result wrong. */
public enum Mistake {
    DRIFT,
    STUCK_NAN,
    CANCELLATION,
    SINGLE_PRECISION,
    WINDOW_LONGER,
    WINDOW_SHORTER,
    LAGGED,
    MISSES_NEWEST,
    MISSES_FIRST,
    MISSES_LAST,
    CLOSED_EDGE,
    POPULATION,
    DIVIDES_BY_WINDOW,
    WHOLE_DIVISION,
    MISSING_AS_ZERO,
    NAN_SKIPPED,
    NEVER_EXPIRES,
    DROPS_TIES,
    STARTS_AT_ZERO,
    OPPOSITE,
    INDICES;

    private static final Messages TEXT = Messages.of(Mistake.class);

    public String title() {
        return text("title");
    }

    /** Why it goes wrong, and the repair. */
    public String explanation() {
        return text("why");
    }

    String text(String part, Object... arguments) {
        return TEXT.get(name().toLowerCase(Locale.ROOT) + "." + part, arguments);
    }
}

package swlab.feature.lesson.exercise;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which value of the stream a spot in a picture stands for. */
public final class Spots {
    private static final Pattern KEY =
            Pattern.compile("(?:tape:|deque:(?:bar|entry)|two-stack:(?:value|cum))(\\d{1,9})");

    private Spots() {}

    /** The arrival number, as a click's answer spells it. A cell of {@code cum_aggs} stands for its oldest value. */
    public static Optional<String> arrival(String spotKey) {
        Matcher key = KEY.matcher(spotKey);
        return key.matches() ? Optional.of(key.group(1)) : Optional.empty();
    }
}

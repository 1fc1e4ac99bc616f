package swlab.engine.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Guesses which known word a typo meant. */
public final class Spelling {
    private static final Messages TEXT = Messages.of(Spelling.class);

    private Spelling() {}

    /** Suggests the choice that is closest to what was typed. If none is close, it lists them all. */
    public static String advice(String typed, List<String> choices) {
        String lower = typed.toLowerCase(Locale.ROOT);
        return choices.stream()
                .filter(choice -> Math.abs(choice.length() - lower.length()) <= 2 && distance(lower, choice) <= 2)
                .min(Comparator.comparingInt(choice -> distance(lower, choice)))
                .map(Spelling::suggest)
                .orElseGet(() -> TEXT.get("choices", String.join(", ", choices)));
    }

    public static String suggest(String choice) {
        return TEXT.get("didYouMean", choice);
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}

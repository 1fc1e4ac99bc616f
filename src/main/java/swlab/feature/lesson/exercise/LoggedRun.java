package swlab.feature.lesson.exercise;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import swlab.engine.mistake.Mistake;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;

/**
 * A run of a learner's code as an attempt's log keeps it: a line such as {@code ran Java wrong late-expiry}, and under it
 * the source.
 *
 * @param mistake the id of a known mistake, or empty
 * @param source empty once a later run has taken its place
 */
record LoggedRun(Language language, boolean right, String mistake, String source) {
    private static final Pattern ENTRY =
            Pattern.compile("ran (Java|Python) (right|wrong)(?: (\\S+))?(?:\n(.*))?", Pattern.DOTALL);

    static Optional<LoggedRun> read(String entry) {
        Matcher parts = ENTRY.matcher(entry);
        return !parts.matches()
                ? Optional.empty()
                : Optional.of(new LoggedRun(
                        parts.group(1).equals("Java") ? Language.JAVA : Language.PYTHON,
                        parts.group(2).equals("right"),
                        parts.group(3) == null ? "" : parts.group(3),
                        parts.group(4) == null ? "" : parts.group(4)));
    }

    String entry() {
        return "ran " + language.title() + (right ? " right" : " wrong") + (mistake.isEmpty() ? "" : " " + mistake)
                + (source.isEmpty() ? "" : "\n" + source);
    }

    LoggedRun withoutSource() {
        return new LoggedRun(language, right, mistake, "");
    }

    Submission code(Problem problem) {
        return new Submission(problem, language, source);
    }

    Optional<Mistake> knownMistake() {
        return Stream.of(Mistake.values())
                .filter(each -> each.id().equals(mistake))
                .findFirst();
    }
}

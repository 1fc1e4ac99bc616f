package swlab.feature.code.problem;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.text.Messages;
import swlab.engine.text.Resources;

/** One exercise. docs/your-code.md says how to add one. */
public abstract class Problem {
    /** The most values or operations in an input that a user types. */
    public static final int MAX_INPUT = 20_000;

    static final Messages TEXT = Messages.of(Problem.class);

    /** What the solution is. */
    public enum Form {
        /** A function of a list and k that returns one result for each full window. */
        EACH_WINDOW,
        /** A function of a list and a number that returns one number. */
        ONE_NUMBER,
        /** A class whose pop removes the oldest value. */
        QUEUE,
        /** A class whose pop removes the newest value. */
        STACK;

        public boolean isClass() {
            return this == QUEUE || this == STACK;
        }
    }

    /** The code that a user can start from. */
    public enum Starter {
        SKELETON,
        BUG,
        MODEL
    }

    private final String id;
    private final Form form;

    Problem(String id, Form form) {
        this.id = id;
        this.form = form;
    }

    public final String id() {
        return id;
    }

    public final Form form() {
        return form;
    }

    public final String title() {
        return TEXT.get(id + ".title");
    }

    public final String statement() {
        return TEXT.get(id + ".statement");
    }

    /** How much work is allowed, as a sentence. */
    public final String aim() {
        return TEXT.get(form.isClass() ? "aim.class" : "aim.function");
    }

    /** The method that the model solution uses, for a chart's legend: "the deque". */
    public final String modelName() {
        return TEXT.get(id + ".model");
    }

    public final String source(Language language, Starter starter) {
        String name = starter.name().toLowerCase(Locale.ROOT) + language.extension();
        return Resources.text(Problem.class, id + "/" + name + (language == Language.JAVA ? ".txt" : ""));
    }

    /** The name of a function's second argument: k, limit or target. */
    public String parameter() {
        return "k";
    }

    /** The names that a solution's function or eval often has, best first, in lower case without underscores. */
    public abstract List<String> usualNames();

    /** The id of the aggregation that it computes over a window, by which known mistakes are found; or else empty. */
    public String aggregation() {
        return "";
    }

    /** Whether the values are doubles. Otherwise they are ints. */
    public boolean holdsDoubles() {
        return false;
    }

    /** Whether what pop returns is a result too, beside those of eval. */
    public boolean popAnswers() {
        return false;
    }

    /** A small input that shows what the problem is about. */
    public abstract ProblemInput example();

    /** Reads {@code [3, 2, 1], k = 2} or {@code push 3, pop}. Throws BadInput. */
    public abstract ProblemInput parse(String typed);

    /** The input as {@link #parse} reads it. */
    public abstract String describe(ProblemInput input);

    /** The true results, by brute force: one for each window, or for each eval, or just one. */
    public abstract List<Datum> expected(ProblemInput input);

    /** Whether one result counts as right. */
    public boolean accepts(Datum expected, Datum got) {
        return expected.agreesWith(got);
    }

    /** The place of the first result that is wrong, missing or extra; -1 if all are right. */
    public final int firstDifference(List<Datum> expected, List<Datum> got) {
        int both = Math.min(expected.size(), got.size());
        for (int at = 0; at < both; at++) {
            if (!accepts(expected.get(at), got.get(at))) {
                return at;
            }
        }
        return expected.size() == got.size() ? -1 : both;
    }

    /** Results as a user reads them: {@code [3, 2]}, or {@code 4} when the answer is one number. */
    public final String describe(List<Datum> results) {
        String items = results.stream().map(Datum::text).collect(Collectors.joining(", "));
        return form == Form.ONE_NUMBER && results.size() == 1 ? items : "[" + items + "]";
    }

    /** A valid input of about this many values. */
    public abstract ProblemInput random(Random random, int size);

    /** Valid inputs that are each a little simpler than this one, the boldest cuts first. */
    public abstract Stream<ProblemInput> simpler(ProblemInput input);

    /** An input of this pattern that keeps about this many values in play at once. */
    public abstract ProblemInput stress(ValuePattern pattern, int window);

    @Override
    public final String toString() {
        return id;
    }
}

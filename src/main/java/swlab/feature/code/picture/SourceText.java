package swlab.feature.code.picture;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import swlab.feature.code.problem.Language;
import swlab.feature.code.recording.RecordedStep;

/** What the text of a solution tells that its recording does not. It matches patterns, and has no answer where they fail. */
final class SourceText {
    private static final Pattern JAVA_TEST = Pattern.compile("(?:}\\s*)?(?:else\\s+)?(?:if|while)\\s*\\(");
    private static final Pattern PYTHON_TEST =
            Pattern.compile("(?:if|elif|while)\\b\\s*((?:[^:\\[]++|\\[[^\\]]*+])++):(.*)");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern TAKES_FRONT = Pattern.compile(
            "popleft|heappop|(poll|remove)First|\\.(poll|remove)\\(\\)|\\.(pop|remove)\\(0\\)|del .*\\[0]|\\[1:]"
                    + "|\\b(head|front|h|hh)\\s*(\\+\\+|\\+=|=[^=])");
    private static final Pattern ADDS_FRONT = Pattern.compile("appendleft|(add|offer)First|\\.(insert|add)\\(0,");

    /** The condition of an if or a while, and whether it held. */
    record Test(String condition, boolean held) {}

    private final Language language;
    private final List<String> lines;
    private final String code;

    SourceText(String source, Language language) {
        this.language = language;
        this.code = source.replaceAll(language == Language.JAVA ? "//.*" : "#.*", "");
        this.lines = code.lines().toList();
    }

    /** From 1, without its comment; empty if there is no such line. */
    String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    /** Whether the code matches a pattern in which NAME stands for a variable. */
    boolean has(String pattern, String name) {
        return with(pattern, name).matcher(code).find();
    }

    boolean mentions(int line, String name) {
        return with("NAME", name).matcher(line(line)).find();
    }

    /** Whether a line can be what changed a variable. One that has just come into scope must be on the left of an assignment. */
    boolean sets(int line, String name, boolean isNew) {
        return !isNew
                || with("NAME[\\w., ]*(=(?!=)|:=)|for\\b.*NAME.*( in |:)", name)
                        .matcher(line(line))
                        .find();
    }

    /** Whether a line looks as if it adds or removes at the front of a list. */
    boolean worksAtFront(int line) {
        return TAKES_FRONT.matcher(line(line)).find()
                || ADDS_FRONT.matcher(line(line)).find();
    }

    /** Whether a line is an if or a while that takes from the front of a list when it holds. */
    boolean guardsFront(int line) {
        return line(line).matches("\\W*(else )?(if|elif|while)\\b.*")
                && (TAKES_FRONT.matcher(line(line)).find()
                        || (bodyEnd(line) > line
                                && TAKES_FRONT.matcher(line(line + 1)).find()));
    }

    /** The array that the items of a collection are used as indices of, as in {@code nums[q[0]]}. */
    Optional<String> lookedUpIn(String name) {
        Matcher use = with("(\\w+)(?:\\[|\\.get\\()\\s*(?:self\\.|this\\.)?NAME\\s*(?:\\[|\\.(?!size|length))", name)
                .matcher(code);
        return use.find() ? Optional.of(use.group(1)) : Optional.empty();
    }

    /** The names that appear in the subscripts of an array, up to any subscript within. */
    Set<String> subscripts(String name) {
        Set<String> names = new LinkedHashSet<>();
        with("NAME(?:\\[|\\.get\\()([^\\[\\];=]*)", name)
                .matcher(code)
                .results()
                .forEach(use -> NAME.matcher(use.group(1)).results().forEach(each -> names.add(each.group())));
        return names;
    }

    boolean isLoopVariable(String name) {
        return has("for\\s*\\(\\s*(int|var)\\s+NAME|for [\\w, ()]*NAME[\\w, ()]* in ", name);
    }

    /** Known only for a condition that has a line to itself: it held if the next step is in the block under it. */
    Optional<Test> test(RecordedStep step) {
        int line = step.line();
        int end = bodyEnd(line);
        boolean ends = step.event() == RecordedStep.Event.RETURN;
        if (end == line || (!ends && (step.event() != RecordedStep.Event.LINE || step.nextLine() == line))) {
            return Optional.empty();
        }
        boolean held = !ends && step.nextLine() > line && step.nextLine() <= end;
        return condition(line(line).strip(), false).map(condition -> new Test(condition, held));
    }

    /** Whether a step at the head of a for loop is followed by one outside it. */
    boolean leavesLoop(RecordedStep step) {
        int end = bodyEnd(step.line());
        return line(step.line()).matches("\\s*for\\b.*[:{)]\\s*")
                && end > step.line()
                && (step.nextLine() > end || step.nextLine() < step.line());
    }

    /** The condition of an if or a while that has its statement on the same line. */
    Optional<String> inlineCondition(int line) {
        return condition(line(line).strip(), true);
    }

    private Optional<String> condition(String line, boolean inline) {
        if (language == Language.PYTHON) {
            Matcher test = PYTHON_TEST.matcher(line);
            return test.matches() && test.group(2).isEmpty() != inline
                    ? Optional.of(test.group(1).strip())
                    : Optional.empty();
        }
        Matcher test = JAVA_TEST.matcher(line);
        if (!test.lookingAt()) {
            return Optional.empty();
        }
        int at = test.end();
        for (int depth = 1; depth > 0; at++) {
            if (at == line.length()) {
                return Optional.empty();
            }
            depth += line.charAt(at) == '(' ? 1 : line.charAt(at) == ')' ? -1 : 0;
        }
        return line.substring(at).matches("\\s*\\{?") != inline
                ? Optional.of(line.substring(test.end(), at - 1).strip())
                : Optional.empty();
    }

    /** The last of the lines that are indented under a line, or that line itself. */
    private int bodyEnd(int head) {
        int end = head;
        for (int line = head + 1; line <= lines.size(); line++) {
            if (!line(line).isBlank() && !line(line).strip().equals("{")) {
                if (indent(line) <= indent(head)) {
                    break;
                }
                end = line;
            }
        }
        return end;
    }

    private int indent(int line) {
        String text = line(line).replace("\t", "    ");
        return text.length() - text.stripLeading().length();
    }

    private static Pattern with(String pattern, String name) {
        return Pattern.compile(pattern.replace("NAME", "\\b" + Pattern.quote(Scope.ownName(name)) + "\\b"));
    }
}

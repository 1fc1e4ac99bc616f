package swlab.engine.lane;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import swlab.engine.text.Resources;

/** Cuts the Java listing from an algorithm's own source, so that what is shown is what runs. */
public final class JavaSource {
    private static final Pattern REGION = Pattern.compile("(?s)// region listing\n(.*?)\n *// endregion");
    private static final Pattern REPORT = Pattern.compile("trace\\.(?:at|test|result)\\(\\s*\"(\\w+)\"");
    private static final Pattern STATEMENT = Pattern.compile("\\s*trace\\.at\\(\"(\\w+)\"[^;]*;");
    private static final Pattern WRAPPER = Pattern.compile("trace\\.(?:test|result)\\(\\s*\"(\\w+)\",\\s*");
    private static final Pattern STEP_TAG = Pattern.compile("@(?!" + Listing.CHANGED + ")([A-Z][A-Z0-9_]*)\\b");

    private JavaSource() {}

    /** The step that a class was working on when it threw: the next that it reports after that line of its source. */
    public static Optional<String> stepOf(RuntimeException thrown, Class<?> source) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().equals(source.getName()) && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> of(source).lines().skip(frame.getLineNumber() - 1).collect(Collectors.joining("\n")))
                .flatMap(rest -> steps(rest).stream().findFirst());
    }

    /** Empty if the build has not packed it. */
    static String of(Class<?> source) {
        String file = source.getSimpleName() + ".java";
        return Resources.exists(source, file) ? Resources.text(source, file) : "";
    }

    static List<String> steps(String source) {
        return REPORT.matcher(source)
                .results()
                .map(call -> call.group(1))
                .distinct()
                .toList();
    }

    /** The marked regions, with each call to the trace turned into a tag on the line that it reports. */
    static Listing listing(String source) {
        String regions = REGION.matcher(source)
                .results()
                .map(region -> region.group(1).stripTrailing())
                .collect(Collectors.joining("\n\n"))
                .replaceAll("(?m)^ *(@Override|requireNotEmpty\\(this\\);)\\n", "")
                .replace("@Nullable ", "");
        StringBuilder code = new StringBuilder(STATEMENT.matcher(regions).replaceAll("@$1"));
        for (Matcher wrapper = WRAPPER.matcher(code.toString());
                wrapper.find();
                wrapper = WRAPPER.matcher(code.toString())) {
            int close = closingParenthesis(code, wrapper.end());
            code.replace(close, close + 1, "@" + wrapper.group(1)).delete(wrapper.start(), wrapper.end());
        }
        List<String> lines = code.toString()
                .stripIndent()
                .lines()
                .map(line -> line.substring(Listing.depth(line) / 2))
                .collect(Collectors.toList());
        // A step also lights the plain statements that led up to it.
        for (int i = lines.size() - 1; i > 0; i--) {
            Matcher tag = STEP_TAG.matcher(lines.get(i));
            String above = lines.get(i - 1);
            if (tag.find() && !STEP_TAG.matcher(above).find() && !above.isBlank() && !above.matches(".*[{}](@.*)?")) {
                lines.set(i - 1, above + "@" + tag.group(1));
            }
        }
        return Listing.tagged(String.join("\n", lines));
    }

    private static int closingParenthesis(CharSequence code, int from) {
        int at = from - 1;
        for (int depth = 1; depth > 0; ) {
            char c = code.charAt(++at);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        }
        return at;
    }
}

package swlab.engine.lane;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.text.Messages;
import swlab.feature.files.TextFile;

/** Lines of code, and for each step's name the lines to light. */
public record Listing(List<String> lines, Map<String, List<Integer>> linesOfStep) {
    private static final Pattern TAG = Pattern.compile("\\s*@([A-Z_]+)");
    private static final Pattern STATEMENT = Pattern.compile("\\n\\s*trace\\.at\\(Step\\.(\\w+)[^;]*;");
    private static final Pattern WRAPPER = Pattern.compile("trace\\.(?:test|result)\\(\\s*Step\\.(\\w+),\\s*");
    private static final Pattern NOTE = Pattern.compile("\\{note (\\w+)}");
    private static final Pattern TEMPLATE = Pattern.compile("\\{([^{}]*)}");

    public List<Integer> linesOf(@Nullable Enum<?> step) {
        return step == null ? List.of() : linesOfStep.getOrDefault(step.name(), List.of());
    }

    /** The lines of several steps, with the loops and conditions around them, in order. */
    public List<Integer> linesRun(Set<Enum<?>> steps) {
        Set<Integer> run = new TreeSet<>();
        steps.forEach(step -> run.addAll(linesOf(step)));
        for (int line : List.copyOf(run)) {
            int depth = depth(lines.get(line));
            for (int above = line - 1; above >= 0 && depth(lines.get(above)) > 0; above--) {
                if (depth(lines.get(above)) < depth) {
                    depth = depth(lines.get(above));
                    run.add(above);
                }
            }
        }
        return List.copyOf(run);
    }

    /** The marked region of the algorithm's own source, without its calls to the trace. */
    public static Listing java(Algorithm algorithm) {
        String source = TextFile.resource(algorithm.source(), algorithm.source().getSimpleName() + ".java");
        String region = source.substring(
                        source.indexOf('\n', source.indexOf("// region listing")) + 1, source.indexOf("// endregion"))
                .replaceAll("(?m)^\\s*?(@Override|requireNotEmpty\\(this\\);)\\n", "")
                .replace("@Nullable ", "")
                .stripTrailing();
        StringBuilder code = new StringBuilder(STATEMENT.matcher(region).replaceAll("@$1"));
        for (Matcher wrapper = WRAPPER.matcher(code.toString());
                wrapper.find();
                wrapper = WRAPPER.matcher(code.toString())) {
            int close = closingParenthesis(code, wrapper.end());
            code.replace(close, close + 1, "@" + wrapper.group(1)).delete(wrapper.start(), wrapper.end());
        }
        List<String> lines =
                code.toString().stripIndent().lines().map(Listing::halveIndent).collect(Collectors.toList());
        // A step also lights the plain statements that led up to it.
        for (int i = lines.size() - 1; i > 0; i--) {
            Matcher tag = TAG.matcher(lines.get(i));
            String above = lines.get(i - 1);
            if (tag.find() && !TAG.matcher(above).find() && !above.isBlank() && !above.matches(".*[{}]")) {
                lines.set(i - 1, above + "@" + tag.group(1));
            }
        }
        return tagged(lines);
    }

    /**
     * The pseudocode, written for one aggregation. In its file {@code @STEP} tags a line, <code>{a|b}</code> is a
     * combine and <code>{a~b}</code> its inverse; <code>{empty}</code>, <code>{unit x}</code> and
     * <code>{finalize a}</code> are what they say. <code>{note x}</code> is the lane's text {@code note.x}.
     */
    public static <A> Listing pseudocode(Algorithm algorithm, AggregateFormatter<A> words) {
        String text = NOTE.matcher(TextFile.resource(algorithm.getClass(), algorithm.id() + ".txt"))
                .replaceAll(note -> Matcher.quoteReplacement(
                        Messages.of(algorithm.getClass()).get("note." + note.group(1))));
        LabAggregation<A> aggregation = words.aggregation();
        // Where an aggregate is just a value, unit and finalize would only be noise.
        boolean plain = words.tape().elements().stream().limit(4).allMatch(element -> {
            A unit = aggregation.unit(element);
            return aggregation.show(unit).equals(element.text())
                    && AggregateFormatter.result(aggregation.finalize(unit)).equals(element.text());
        });
        for (String previous = ""; !text.equals(previous); ) {
            previous = text;
            text = TEMPLATE.matcher(text)
                    .replaceAll(match -> Matcher.quoteReplacement(fill(match.group(1), aggregation, plain)));
        }
        return tagged(text.lines().toList());
    }

    private static <A> String fill(String template, LabAggregation<A> aggregation, boolean plain) {
        if (template.equals("empty")) {
            return plain ? aggregation.show(aggregation.empty()) : "empty()";
        }
        if (template.contains("~")) {
            String[] terms = template.split("~", 2);
            return aggregation.inverseExpression(terms[0], terms[1]);
        }
        if (template.contains("|")) {
            return aggregation.expression(List.of(template.split("\\|")), true);
        }
        String[] call = template.split(" ", 2);
        return plain ? call[1] : call[0] + "(" + call[1] + ")";
    }

    private static Listing tagged(List<String> tagged) {
        Map<String, List<Integer>> linesOfStep = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (String line : tagged) {
            TAG.matcher(line)
                    .results()
                    .forEach(tag -> linesOfStep
                            .computeIfAbsent(tag.group(1), unused -> new ArrayList<>())
                            .add(lines.size()));
            lines.add(TAG.matcher(line).replaceAll(""));
        }
        return new Listing(lines, linesOfStep);
    }

    private static String halveIndent(String line) {
        return line.substring(depth(line) / 2);
    }

    private static int depth(String line) {
        return line.length() - line.stripLeading().length();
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

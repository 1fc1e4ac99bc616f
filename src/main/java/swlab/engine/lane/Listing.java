package swlab.engine.lane;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lines of code, and for each step's name the lines to light, counted from 0. */
public record Listing(List<String> lines, Map<String, List<Integer>> linesOfStep) {
    public static final String PSEUDOCODE = "pseudocode";
    public static final String JAVA = "java";

    /** The tag of the lines in which a faulty version differs from the right one. */
    static final String CHANGED = "CHANGED";

    private static final Pattern TAG = Pattern.compile("\\s*(?:(?:#|//) *)?@([A-Z][A-Z0-9_]*)\\b");

    /**
     * Reads a text whose lines may end in tags such as {@code @FLIP_MOVE}. In a real program the tags stand in a
     * comment.
     */
    public static Listing tagged(String text) {
        Map<String, List<Integer>> linesOfStep = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (String line : text.lines().toList()) {
            TAG.matcher(line)
                    .results()
                    .map(tag -> tag.group(1))
                    .distinct()
                    .forEach(step -> linesOfStep
                            .computeIfAbsent(step, unused -> new ArrayList<>())
                            .add(lines.size()));
            lines.add(TAG.matcher(line).replaceAll(""));
        }
        return new Listing(lines, linesOfStep);
    }

    public List<Integer> linesOf(@Nullable String step) {
        return step == null ? List.of() : linesOfStep.getOrDefault(step, List.of());
    }

    /** The lines in which a faulty version differs from the right one. */
    public List<Integer> changed() {
        return linesOf(CHANGED);
    }

    /** The lines of several steps, with the loops and conditions around them, in order. */
    public List<Integer> linesRun(Set<String> steps) {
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

    static int depth(String line) {
        return line.length() - line.stripLeading().length();
    }
}

package swlab.engine.lane.program;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import swlab.engine.lane.Listing;
import swlab.engine.text.Resources;

/**
 * An algorithm written out for one aggregation. In its file {@code $NUMBER}, {@code $BOXED}, {@code $EMPTY}, {@code $LOSES} and
 * {@code $COMBINE(a, b)} stand for what depends on the aggregation.
 */
public record PlainProgram(String algorithm, String aggregation) {
    public static final String PYTHON = "python";

    /** Java that needs nothing but the standard library, unlike {@link Listing#JAVA}. */
    public static final String JAVA = "plain-java";

    private static final Map<String, List<String>> AGGREGATIONS = Map.of(
            "two-stack", List.of("sum", "max", "min"), "deque", List.of("max", "min"), "running", List.of("sum"));

    /** Empty where there is no such program. */
    public static Optional<PlainProgram> of(String algorithm, String aggregation) {
        return Optional.of(new PlainProgram(algorithm, aggregation))
                .filter(program ->
                        AGGREGATIONS.getOrDefault(algorithm, List.of()).contains(aggregation));
    }

    /** The id of the problem that it is a solution of. */
    public String problem() {
        return aggregation + "-queue";
    }

    /** In {@link #PYTHON} or {@link #JAVA}. */
    public Listing listing(String language) {
        boolean python = language.equals(PYTHON);
        boolean sum = aggregation.equals("sum");
        boolean max = aggregation.equals("max");
        String extreme = python ? (max ? "-math.inf" : "math.inf") : max ? "Integer.MIN_VALUE" : "Integer.MAX_VALUE";
        return Listing.tagged(Resources.text(PlainProgram.class, algorithm + (python ? ".py.txt" : ".java.txt"))
                .replaceAll(
                        "\\$COMBINE\\((.*), (.*)\\)",
                        sum ? "$1 + $2" : (python ? "" : "Math.") + aggregation + "($1, $2)")
                .replace("$NUMBER", sum ? "double" : "int")
                .replace("$BOXED", sum ? "Double" : "Integer")
                .replace("$EMPTY", sum ? "0.0" : extreme)
                .replace("$LOSES", max ? "<=" : ">="));
    }

    public String source(String language) {
        return String.join("\n", listing(language).lines()) + "\n";
    }
}

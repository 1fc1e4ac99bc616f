package swlab.feature.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.lane.CountingAggregation;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.feature.code.jvm.OwnWindow;
import swlab.feature.files.TextFile;
import swlab.window.Window;

/**
 * A Java file of the user's that takes part in a comparison. It is compiled and run only in a child JVM.
 *
 * @param file where it was read, for the command that repeats the comparison
 */
public record OwnCode(String name, String file, String source) {
    static final String ENDING = ".java";

    /** No two of these give the same result for the values that a queue is tried on. */
    private static final List<String> PLAIN_AGGREGATIONS =
            List.of("max", "min", "sum", "mean", "variance", "stddev", "product");

    public static OwnCode read(Path file) {
        String name = String.valueOf(file.getFileName());
        if (!name.endsWith(ENDING)) {
            throw new BadInput(file.toString(), 0, Messages.of(OwnCode.class).get("notJava"));
        }
        return new OwnCode(name, file.toString(), TextFile.read(file, 1));
    }

    /** Compiles the code, and returns what opens an empty window of it. A queue that counts its lines is too slow to time. */
    <A> Function<CountingAggregation<A>, Window<Element, Value>> compile(
            LabAggregation<A> aggregation, boolean countLines) {
        OwnWindow code = OwnWindow.compile(file, source);
        if (code.takesAggregation()) {
            return code::open;
        }
        Value empty = aggregation.finalize(aggregation.empty());
        String misfit = misfit(code, aggregation.name());
        return unused -> new OwnQueue(
                (countLines ? code.counting() : code).openQueue(), code.holdsWholeNumbers(), empty, misfit);
    }

    /** A queue for max is not wrong for failing to sum, so it is told apart. Empty if nothing speaks against the queue. */
    private static String misfit(OwnWindow queue, String wanted) {
        try {
            return queue.aggregationId()
                    .filter(found -> !found.equals(wanted) && PLAIN_AGGREGATIONS.contains(wanted))
                    .map(found -> Messages.of(OwnCode.class).get("otherAggregation", found, wanted))
                    .orElse("");
        } catch (IllegalStateException thrown) {
            // The run itself will show where it throws.
            return "";
        }
    }

    /** A queue of plain numbers as a window of the lab's values. */
    record OwnQueue(
            Window<Double, Double> queue,
            boolean whole,
            @Nullable Value empty,
            String misfit) implements Window<Element, Value> {
        @Override
        public void push(Element element) {
            if (!misfit.isEmpty()) {
                throw new BadInput(misfit);
            }
            double number = element.number();
            if (whole && number != Math.rint(number)) {
                throw new BadInput(Messages.of(OwnCode.class).get("wholeOnly", element.text()));
            }
            queue.push(number);
        }

        @Override
        public void pop() {
            queue.pop();
        }

        /** A queue is never asked for the result of no values. */
        @Override
        public @Nullable Value eval() {
            Double result = queue.eval();
            return result == null ? empty : new Value.Real(result);
        }

        @Override
        public int size() {
            return queue.size();
        }
    }
}

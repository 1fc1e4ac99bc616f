package swlab.engine.lane;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Window;

/**
 * An algorithm's entry in the catalogue. Beside a subclass lie {@code <id>.txt}, its pseudocode, and the messages
 * {@code <id>.title} and {@code <id>.about}.
 */
public abstract class Algorithm {
    private final String id;
    private final Class<?> source;
    private final List<Enum<?>> steps;

    /** The source is the class in {@code swlab.window} that does the work; its listing is cut from it. */
    protected Algorithm(String id, Class<?> source, Enum<?>[] steps) {
        this.id = id;
        this.source = source;
        this.steps = List.of(steps);
    }

    public final String id() {
        return id;
    }

    public final Class<?> source() {
        return source;
    }

    public final List<Enum<?>> steps() {
        return steps;
    }

    public final String title() {
        return Messages.of(getClass()).get(id + ".title");
    }

    /** The idea and the cost, in a sentence. */
    public final String about() {
        return Messages.of(getClass()).get(id + ".about");
    }

    /** What the timeline calls the event that {@link Lane#startsFlip} marks: the message {@code <id>.flip}, if any. */
    public final String flipName() {
        Messages text = Messages.of(getClass());
        return text.has(id + ".flip") ? text.get(id + ".flip") : "flip";
    }

    /** How a worksheet asks for its state to be written: the message {@code <id>.notation}, if any. */
    public final String notation() {
        Messages text = Messages.of(getClass());
        return text.has(id + ".notation") ? text.get(id + ".notation") : "";
    }

    /** Why this algorithm cannot compute an aggregation, or null if it can. */
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return null;
    }

    /** Only for an aggregation that has no {@link #refusal}. */
    public abstract <A> Lane<A, ?> lane(LabAggregation<A> aggregation);

    /** Whether its work is comparisons of values rather than combines. */
    public boolean compares() {
        return false;
    }

    /** An amount of its work in words: "4 combines" or "4 comparisons". */
    public final String work(long count) {
        return compares() ? AggregateFormatter.comparisons(count) : AggregateFormatter.combines(count);
    }

    /** Whether an eval combines every value, which makes it too slow to run after every operation of a long scenario. */
    public boolean scansOnEval() {
        return false;
    }

    /** Values that make it work hardest in a count window of this size. By default all inputs cost the same. */
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        return IntStream.rangeClosed(1, count).asDoubleStream().toArray();
    }

    /** The algorithm itself, as the playground runs it, with nobody watching. */
    public final <A> Window<Element, Value> open(LabAggregation<A> aggregation) {
        requireFit(aggregation);
        return lane(aggregation).create(new CountingAggregation<>(aggregation), Trace.OFF);
    }

    /** The refusal in full, with the algorithms that would do as the menus name them; null if there is none. */
    public final @Nullable String cannot(LabAggregation<?> aggregation) {
        return cannot(aggregation, Algorithm::title, "; ");
    }

    /** Throws the refusal, with the algorithms that would do as a scenario names them. */
    public final void requireFit(LabAggregation<?> aggregation) {
        String cannot = cannot(aggregation, Algorithm::id, ", ");
        if (cannot != null) {
            throw new BadInput(cannot);
        }
    }

    private @Nullable String cannot(LabAggregation<?> aggregation, Function<Algorithm, String> name, String between) {
        String refusal = refusal(aggregation);
        if (refusal == null) {
            return null;
        }
        String others = AlgorithmCatalogue.all().stream()
                .filter(other -> other.refusal(aggregation) == null)
                .map(name)
                .collect(Collectors.joining(between));
        return Messages.of(Algorithm.class).get("cannot", title(), aggregation.title(), refusal, others);
    }

    /** Whether a selective aggregation keeps a 1 when a 2 arrives, as min does. */
    protected static <A> boolean lowWins(LabAggregation<A> aggregation) {
        return aggregation.is(Trait.SELECTIVE)
                && !aggregation.keepsNewer(
                        aggregation.unit(new Element(0, new Value.Real(1))),
                        aggregation.unit(new Element(1, new Value.Real(2))));
    }

    /** The refusal for the first of some traits that an aggregation lacks. */
    protected static @Nullable String needs(LabAggregation<?> aggregation, Trait... traits) {
        return Stream.of(traits)
                .filter(trait -> !aggregation.is(trait))
                .findFirst()
                .map(trait -> Messages.of(Algorithm.class).get("needs." + trait) + " " + aggregation.whyNot(trait))
                .orElse(null);
    }
}

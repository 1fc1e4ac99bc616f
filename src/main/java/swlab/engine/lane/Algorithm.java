package swlab.engine.lane;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.aggregation.Invertible;
import swlab.aggregation.Selective;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.lane.compensated.Compensated;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Resources;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.CompensatedSum;
import swlab.window.Trace;
import swlab.window.Watchable;
import swlab.window.Window;

/**
 * A line of the {@link AlgorithmCatalogue}: a class, and how to show it. Beside its lane, or else beside the class, may
 * lie its pseudocode {@code <id>.txt} and the messages {@code <id>.title} and {@code <id>.about}; a colon in an id is a
 * dot there. The methods that return the algorithm itself are for its line in the catalogue.
 */
public final class Algorithm {
    private static final Messages TEXT = Messages.of(Algorithm.class);

    private final String id;
    private final Constructors.Counted counted;
    private final List<Trait> needs = new ArrayList<>();
    private final Sources sources;
    private Constructors.@Nullable OfAny plain;
    private Constructors.@Nullable OfSum sum;
    private Constructors.OfLane lane = Lane::new;
    private @Nullable Algorithm original;
    private @Nullable Class<?> texts;
    private @Nullable Mistake mistake;
    private boolean scansOnEval;

    private Algorithm(String id, Sources sources, Constructors.Counted counted) {
        this.id = id;
        this.sources = sources;
        this.counted = counted;
    }

    /** An algorithm for any associative aggregation. */
    public static Algorithm of(String id, Class<?> source, Constructors.OfAny constructor) {
        Algorithm algorithm = new Algorithm(id, new Sources(source), constructor::create);
        algorithm.plain = constructor;
        return algorithm.withTexts(source);
    }

    /** An algorithm for aggregations that pick one operand. Its work is counted in comparisons. */
    public static Algorithm selective(String id, Class<?> source, Constructors.OfSelective constructor) {
        return of(id, source, constructor::cast).needing(Trait.SELECTIVE);
    }

    public static Algorithm invertible(String id, Class<?> source, Constructors.OfInvertible constructor) {
        return of(id, source, constructor::cast).needing(Trait.INVERTIBLE);
    }

    /** A sum of floats that does its own arithmetic. Each step whose name ends in ADD counts as a combine. */
    public static Algorithm compensated(String id, Class<?> source, Constructors.OfSum constructor) {
        Algorithm algorithm = new Algorithm(id, new Sources(source), constructor::adapt);
        algorithm.sum = constructor;
        return algorithm.withTexts(source);
    }

    /** A wrong version of this algorithm, {@code <id>:<name>}. It starts with this one's listings. */
    public Algorithm faulty(String name, Constructors.Counted constructor) {
        Algorithm faulty = new Algorithm(id + ":" + name, sources.copy(), constructor);
        faulty.original = this;
        faulty.needs.addAll(needs);
        faulty.sum = sum;
        return faulty;
    }

    /** Gives a faulty version the texts and the limits of a mistake in the catalogue. */
    public Algorithm making(Mistake made) {
        mistake = made;
        return this;
    }

    /** Its texts and its pseudocode are then looked for beside that lane. */
    public Algorithm drawnBy(Constructors.OfLane constructor) {
        lane = constructor;
        return withTexts(constructor.create().getClass());
    }

    public Algorithm withTexts(Class<?> beside) {
        texts = Resources.exists(beside, "messages.properties") ? beside : null;
        if (Resources.exists(beside, key() + ".txt")) {
            sources.put(Listing.PSEUDOCODE, beside, key() + ".txt");
        }
        return this;
    }

    /** A listing in a further language, from a file whose lines are {@link Listing#tagged}. */
    public Algorithm withListing(String language, Class<?> beside, String file) {
        sources.put(language, beside, file);
        return this;
    }

    /** Replaces a piece of a listing's source, with its tags or calls to the trace, and marks the new lines. */
    public Algorithm changing(String language, String old, String changed) {
        sources.change(language, old, changed);
        return this;
    }

    public Algorithm needing(Trait trait) {
        needs.add(trait);
        return this;
    }

    /** Says that an eval takes a step and a combine for each value, so that evals need not be run to be counted. */
    public Algorithm scanningOnEval() {
        scansOnEval = true;
        return this;
    }

    public String id() {
        return id;
    }

    /** The class that does the work; for a faulty version, that of the right one. */
    public Class<?> source() {
        return sources.source();
    }

    public boolean isFaulty() {
        return original != null;
    }

    /** The right algorithm that this is a version of, or itself. */
    public Algorithm original() {
        return original == null ? this : original;
    }

    public String title() {
        return mistake != null
                ? Messages.of(Mistake.class)
                        .get(mistake.isHarmless() ? "laneTitle.harmless" : "laneTitle", mistake.title())
                : text("title").orElse(id);
    }

    /** The idea and the cost, in a sentence. */
    public String about() {
        return mistake != null ? mistake.deed() : text("about").orElseGet(this::title);
    }

    /** What the timeline calls the event that {@link Lane#startsFlip} marks. */
    public String flipName() {
        return original().text("flip").orElse("flip");
    }

    /** How a worksheet asks for its state to be written. */
    public String notation() {
        return original().text("notation").orElse("");
    }

    /** The message {@code <id>.<name>}, if it has one. */
    public Optional<String> text(String name, Object... arguments) {
        return Optional.ofNullable(texts)
                .map(Messages::of)
                .filter(messages -> messages.has(key() + "." + name))
                .map(messages -> messages.get(key() + "." + name, arguments));
    }

    /** The names of its steps, in the order of the source. */
    public List<String> steps() {
        return sources.steps();
    }

    /** Those that it has a listing in. */
    public List<String> languages() {
        return sources.languages();
    }

    /** In a language that it lacks, its first listing. Pseudocode is written out for the aggregation. */
    public Listing listing(String language, AggregateFormatter<?> words) {
        return sources.listing(language, words);
    }

    /** A new lane, to serve one run. */
    public <A> Lane<A> lane() {
        return lane.create();
    }

    /** Whether its work is comparisons of values rather than combines. */
    public boolean compares() {
        return needs.contains(Trait.SELECTIVE);
    }

    /** An amount of its work in words: "4 combines" or "4 comparisons". */
    public String work(long count) {
        return compares() ? AggregateFormatter.comparisons(count) : AggregateFormatter.combines(count);
    }

    public boolean scansOnEval() {
        return scansOnEval;
    }

    /** Values that make it work hardest in a count window of this size. */
    public double[] worstCase(LabAggregation<?> aggregation, int window, int count) {
        Lane<?> knowing = original().lane();
        boolean lowWins = lowWins(aggregation);
        return IntStream.range(0, count)
                .mapToDouble(index -> knowing.worstCase(index, window, count, lowWins))
                .toArray();
    }

    /** The algorithm over the lab's values, with its work counted. Only for an aggregation that has no refusal. */
    public <A> Watchable<Element, A, Value> counted(CountingAggregation<A> meter, Trace trace) {
        return counted.create(meter, trace);
    }

    /** The algorithm as the playground runs it, with nobody watching. */
    public <A> Window<Element, Value> open(LabAggregation<A> aggregation) {
        requireFit(aggregation);
        return counted(new CountingAggregation<>(aggregation), Trace.OFF);
    }

    /** Whether {@link #untraced} takes an aggregation. A compensated sum takes none. */
    public boolean accepts(Aggregation<?, ?, ?> aggregation) {
        return plain != null
                && (aggregation instanceof Selective || !needs.contains(Trait.SELECTIVE))
                && (aggregation instanceof Invertible || !needs.contains(Trait.INVERTIBLE));
    }

    /** The bare class, as a program would use it. */
    public <V, A, O> Watchable<V, A, O> untraced(Aggregation<V, A, O> aggregation) {
        return requireNonNull(plain, id).create(aggregation, Trace.OFF);
    }

    public boolean isCompensated() {
        return sum != null;
    }

    /** The bare class of an algorithm that {@link #isCompensated}. */
    public CompensatedSum compensatedSum(DoubleUnaryOperator rounding, Trace trace) {
        return requireNonNull(sum, id).create(rounding, trace);
    }

    /** Why this algorithm cannot compute an aggregation, or null if it can. */
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return isCompensated()
                ? Compensated.refusal(aggregation)
                : needs.stream()
                        .filter(trait -> !aggregation.is(trait))
                        .findFirst()
                        .map(trait -> TEXT.get("needs." + trait) + " " + aggregation.whyNot(trait))
                        .orElse(
                                mistake == null || mistake.runsWith(aggregation)
                                        ? null
                                        : Messages.of(Mistake.class).get("otherAggregation"));
    }

    /** The refusal in full, with the algorithms that would do as the menus name them; null if there is none. */
    public @Nullable String cannot(LabAggregation<?> aggregation) {
        return cannot(aggregation, Algorithm::title, "; ");
    }

    /** Throws the refusal, with the algorithms that would do as a scenario names them. */
    public void requireFit(LabAggregation<?> aggregation) {
        String cannot = cannot(aggregation, Algorithm::id, ", ");
        if (cannot != null) {
            throw new BadInput(cannot);
        }
    }

    @Override
    public String toString() {
        return id;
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
        return TEXT.get("cannot", title(), aggregation.title(), refusal, others);
    }

    private String key() {
        return id.replace(':', '.');
    }

    /** Whether a selective aggregation keeps a 1 when a 2 arrives, as min does. */
    private static <A> boolean lowWins(LabAggregation<A> aggregation) {
        return aggregation.is(Trait.SELECTIVE)
                && !aggregation.keepsNewer(
                        aggregation.unit(new Element(0, new Value.Real(1))),
                        aggregation.unit(new Element(1, new Value.Real(2))));
    }
}

package swlab.engine.lane;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.aggregation.Trait;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Resources;
import swlab.engine.value.Element;
import swlab.engine.value.Value;
import swlab.window.Trace;
import swlab.window.Watchable;
import swlab.window.Window;

/**
 * One line of the {@link AlgorithmCatalogue}: a class, and how to show it. The methods that return an Algorithm are
 * used to write that line. Its pseudocode {@code <id>.txt} and its messages {@code <id>.title} and {@code <id>.about}
 * are optional. They lie beside its lane, or else beside the class. In their names, a colon in the id becomes a dot.
 */
public final class Algorithm {

    private final String id;
    private final Constructors.Counted counted;
    private final Requirements requirements;
    private final ListingSources sources;
    private Constructors.@Nullable OfAny plain;
    private Constructors.OfLane lane = Lane::new;
    private @Nullable Algorithm original;
    private @Nullable Class<?> texts;
    private @Nullable Mistake mistake;
    private boolean scansOnEval;

    private Algorithm(String id, ListingSources sources, Requirements requirements, Constructors.Counted counted) {
        this.id = id;
        this.requirements = requirements;
        this.sources = sources;
        this.counted = counted;
    }

    /** An algorithm for any associative aggregation. */
    public static Algorithm of(String id, Class<?> source, Constructors.OfAny constructor) {
        Algorithm algorithm =
                new Algorithm(id, new ListingSources(source), new Requirements(false), constructor::create);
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
        return new Algorithm(id, new ListingSources(source), new Requirements(true), constructor::adapt)
                .withTexts(source);
    }

    /** A wrong version of this algorithm, {@code <id>:<name>}. It starts with this one's listings. */
    public Algorithm faulty(String name, Constructors.Counted constructor) {
        Algorithm faulty = new Algorithm(id + ":" + name, sources.copy(), requirements.copy(), constructor);
        faulty.original = this;
        return faulty;
    }

    /** Gives a faulty version the texts and the limits of a mistake in the catalogue. */
    public Algorithm making(Mistake made) {
        mistake = made;
        return this;
    }

    /** Gives it a lane of its own. Its texts and its pseudocode are then looked for beside that lane. */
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

    /** Replaces a piece of a listing's source, with its tags or calls to the trace, and marks the new lines. */
    public Algorithm changing(String language, String old, String changed) {
        sources.change(language, old, changed);
        return this;
    }

    public Algorithm needing(Trait trait) {
        requirements.add(trait);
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

    /** Returns the languages that it has a listing in. */
    public List<String> languages() {
        return sources.languages();
    }

    /** Returns its listing in a language, or its first one if it has none. Pseudocode is fitted to the aggregation. */
    public Listing listing(String language, AggregateFormatter<?> words) {
        return sources.listing(language, words);
    }

    /** A new lane, to serve one run. */
    public <A> Lane<A> lane() {
        return lane.create();
    }

    /** Whether its work is comparisons of values rather than combines. */
    public boolean compares() {
        return requirements.has(Trait.SELECTIVE);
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
        boolean lowWins = aggregation.picksLower();
        return IntStream.range(0, count)
                .mapToDouble(index -> knowing.worstCase(index, window, count, lowWins))
                .toArray();
    }

    /** Makes a window whose work is counted. The aggregation must have no {@link #refusal}. */
    public <A> Watchable<Element, A, Value> counted(CountingAggregation<A> counting, Trace trace) {
        return counted.create(counting, trace);
    }

    /** Makes a window as the playground runs it, but without a trace. */
    public <A> Window<Element, Value> open(LabAggregation<A> aggregation) {
        requireFit(aggregation);
        return counted(new CountingAggregation<>(aggregation), Trace.OFF);
    }

    /** Makes a window as a program would, with no counting. A compensated sum cannot be made this way. */
    public <V, A, O> Watchable<V, A, O> untraced(Aggregation<V, A, O> aggregation) {
        return requireNonNull(plain, id).create(aggregation, Trace.OFF);
    }

    public boolean isCompensated() {
        return requirements.onlyFloatSums();
    }

    /** Why this algorithm cannot compute an aggregation, or null if it can. */
    public @Nullable String refusal(LabAggregation<?> aggregation) {
        return requirements.unmetBy(aggregation, mistake);
    }

    /** Explains the refusal and lists the titles of the algorithms that would work. Returns null if there is none. */
    public @Nullable String cannot(LabAggregation<?> aggregation) {
        return Requirements.explain(this, aggregation, Algorithm::title, "; ");
    }

    /** Throws {@link BadInput} if there is a refusal, and lists the ids of the algorithms that would work. */
    public void requireFit(LabAggregation<?> aggregation) {
        String cannot = Requirements.explain(this, aggregation, Algorithm::id, ", ");
        if (cannot != null) {
            throw new BadInput(cannot);
        }
    }

    @Override
    public String toString() {
        return id;
    }

    private String key() {
        return id.replace(':', '.');
    }
}
